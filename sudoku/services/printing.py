"""Sheets to solve on paper. Drawing can be slow: call this outside any transaction."""

import time
from dataclasses import dataclass

from django.core import signing

from site_config.accounts.owners import Owner
from sudoku.models import DifficultyPreset, Puzzle
from sudoku.rules.solver import solutions
from sudoku.services import pool

MAX_PUZZLES = 6
# For all of a sheet's searches above 7.4 together.
SECONDS = 30
_SALT = "sudoku.sheet"


@dataclass(frozen=True)
class PrintedSheet:
    preset_slug: str
    title: str
    puzzles: list[Puzzle]


def draw_sheet(owner: Owner, preset: DifficultyPreset, count: int) -> list[Puzzle]:
    """Puzzles that leave the pool for good, so that no game is played on a printed solution."""
    is_guest, deadline = owner.player is None, time.monotonic() + SECONDS
    return [
        pool.draw(preset.difficulty, for_guest=is_guest, deadline=deadline) for _ in range(count)
    ]


def token_for(preset: DifficultyPreset, puzzles: list[Puzzle]) -> str:
    """The whole sheet, for its address. Signed, or the page would solve any grid put there."""
    grids = [(puzzle.givens, puzzle.rating_tenths) for puzzle in puzzles]
    return signing.dumps([preset.slug, str(preset), grids], salt=_SALT, compress=True)


def read_token(token: str) -> PrintedSheet:
    """Raises `BadSignature`."""
    slug, title, grids = signing.loads(token, salt=_SALT)
    puzzles = [
        Puzzle(givens=givens, solution=solutions(givens)[0], rating_tenths=tenths)
        for givens, tenths in grids
    ]
    return PrintedSheet(slug, title, puzzles)
