"""Sheets to solve on paper. Drawing can be slow: call this outside any transaction."""

from site_config.accounts.owners import Owner
from sudoku.models import DifficultyPreset, Puzzle
from sudoku.services import pool

MAX_PUZZLES = 6


def draw_sheet(owner: Owner, preset: DifficultyPreset, count: int) -> list[Puzzle]:
    """Puzzles that leave the pool for good, so that no game is played on a printed solution."""
    return [pool.draw(preset.difficulty, for_guest=owner.player is None) for _ in range(count)]
