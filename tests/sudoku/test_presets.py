from site_config.hosting.defaults import load_defaults
from site_config.models import LoadedDefault
from sudoku.models import DifficultyPreset


def test_an_existing_site_receives_diabolico_once(db):
    presets = DifficultyPreset.objects
    presets.filter(slug__in=["diabolico", "dificil"]).delete()
    LoadedDefault.objects.filter(key="sudoku.diabolico").delete()

    load_defaults()
    slugs = [preset.slug for preset in presets.offered()]
    assert slugs == ["facil", "medio", "especialista", "diabolico"]

    presets.filter(slug="diabolico").delete()
    load_defaults()
    assert not presets.filter(slug="diabolico").exists()
