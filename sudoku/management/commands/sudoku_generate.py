import random
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import DatabaseError

from sudoku.management.base import LinePerPuzzleCommand
from sudoku.models import DifficultyPreset
from sudoku.rules.generator import Difficulty, generate
from sudoku.rules.steps import as_decimal
from sudoku.services.presets import default_presets


class Command(LinePerPuzzleCommand):
    help = "Print new puzzles of a preset, each with its rating."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--preset", required=True, metavar="SLUG")
        parser.add_argument("--count", required=True, type=int, metavar="N")
        parser.add_argument("--seed", metavar="S", help="the same seed gives the same puzzles")

    def handle(self, *args: Any, preset: str, count: int, seed: str | None, **options: Any) -> None:
        if count < 1:
            raise CommandError("--count must be at least 1.")
        difficulty = _difficulty(preset)
        rng = random.Random(None if seed is None else ascii(str(seed)))
        self.write_lines((_line(difficulty, rng) for _ in range(count)), count)


def _difficulty(slug: str) -> Difficulty:
    try:
        presets = list(DifficultyPreset.objects.all())
    except DatabaseError:
        presets = []
    known = {preset.slug: preset.difficulty for preset in presets or default_presets()}
    if slug not in known:
        raise CommandError(f"There is no preset {slug!r}. Choose from: {', '.join(known)}.")
    return known[slug]


def _line(difficulty: Difficulty, rng: random.Random) -> str:
    if puzzle := generate(difficulty, rng):
        return f"{puzzle.givens} {as_decimal(puzzle.rating)}"
    raise CommandError("No puzzle was found for this preset. Widen its range of ratings.")
