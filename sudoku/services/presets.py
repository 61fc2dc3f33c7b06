"""The presets that a new site comes with."""

from decimal import Decimal

from sudoku.models import DifficultyPreset

_DEFAULTS = [
    # slug, name, ratings, givens, base, par, minimum seconds
    ("facil", "Fácil", "1.0", "1.2", 36, 1000, 300, 20),
    ("medio", "Médio", "1.5", "2.3", 28, 2000, 600, 30),
    ("dificil", "Difícil", "2.5", "3.4", 17, 4000, 900, 45),
    ("especialista", "Especialista", "3.6", "4.4", 17, 8000, 1500, 60),
]


def load_defaults() -> None:
    for index, (slug, name, lowest, highest, givens, base, par, least) in enumerate(_DEFAULTS, 1):
        DifficultyPreset.objects.get_or_create(
            slug=slug,
            defaults={
                "name": name,
                "position": 10 * index,
                "min_rating": Decimal(lowest),
                "max_rating": Decimal(highest),
                "min_givens": givens,
                "base_points": base,
                "par_seconds": par,
                "min_seconds": least,
                "errors_cost": base * 10 // 100,
                "missing_cost": base * 5 // 100,
                "step_cost": base * 15 // 100,
            },
        )
