"""A puzzle, with whatever progress was saved along with it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sudoku.rules.grid import BLANK, Grid


@dataclass(frozen=True)
class Position:
    """`board` holds the givens and the digits placed since. Cells count from 0."""

    givens: Grid
    board: Grid
    notes: Mapping[int, frozenset[int]] = field(default_factory=dict)

    @property
    def has_progress(self) -> bool:
        return self.board != self.givens or bool(self.notes)


class Block(NamedTuple):
    """What the lines from `start` up to `end` hold. They count from 0."""

    start: int
    end: int
    positions: list[Position]


def unplayed(grids: Iterable[Grid]) -> list[Position]:
    return [Position(grid, grid) for grid in grids]


def from_candidates(cells: Sequence[str]) -> Position:
    """A lone digit is a given, and several are a blank with those notes."""
    givens = "".join(digits if len(digits) == 1 else BLANK for digits in cells)
    notes = {cell: frozenset(map(int, digits)) for cell, digits in enumerate(cells) if digits[1:]}
    return Position(givens, givens, notes)
