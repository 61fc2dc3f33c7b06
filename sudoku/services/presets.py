"""The presets that a new site comes with."""

from decimal import Decimal

from sudoku.models import DailySetting, DifficultyPreset

_STOCK = {
    # name, position, ratings, givens, base, par, minimum seconds
    "facil": ("Fácil", 10, "1.0", "1.2", 36, 1000, 300, 20),
    "medio": ("Médio", 20, "1.5", "2.3", 28, 2000, 600, 30),
    "dificil": ("Difícil", 30, "2.5", "3.4", 17, 4000, 900, 45),
    "especialista": ("Especialista", 40, "3.6", "4.4", 17, 8000, 1500, 60),
    "diabolico": ("Diabólico", 50, "4.5", "7.4", 17, 16000, 2400, 60),
}


def load_defaults() -> None:
    for slug in ("facil", "medio", "dificil", "especialista"):
        _load(slug)


def load_diabolical() -> None:
    _load("diabolico")


def load_daily_setting() -> None:
    medium = DifficultyPreset.objects.filter(slug="medio").first()
    DailySetting.objects.get_or_create(defaults={"preset": medium})


def default_presets() -> list[DifficultyPreset]:
    """Not saved, so they need no database."""
    return [_stock(slug) for slug in _STOCK]


def _load(slug: str) -> None:
    if not DifficultyPreset.objects.filter(slug=slug).exists():
        _stock(slug).save()


def _stock(slug: str) -> DifficultyPreset:
    name, position, lowest, highest, givens, base, par, least = _STOCK[slug]
    return DifficultyPreset(
        slug=slug,
        name=name,
        position=position,
        min_rating=Decimal(lowest),
        max_rating=Decimal(highest),
        min_givens=givens,
        base_points=base,
        par_seconds=par,
        min_seconds=least,
        errors_cost=base * 10 // 100,
        missing_cost=base * 5 // 100,
        step_cost=base * 15 // 100,
    )
