"""What a player writes on a puzzle, and what the hints read from it. Cells count from 0."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from sudoku.rules.grid import BLANK, CELLS, DIGITS, Grid


class Layer(StrEnum):
    """A kind of mark. In each, a cell holds a set of 1 to 9. The values name fields."""

    NOTES = "notes"  # the candidates, which solvers also call centre marks
    CORNER_MARKS = "corner_marks"
    COLOURS = "colours"


Marks = Mapping[int, frozenset[int]]


@dataclass(frozen=True)
class SetDigit:
    cell: int
    digit: int  # 0 erases


@dataclass(frozen=True)
class SetNotes:
    cell: int
    digits: frozenset[int]
    layer: Layer = Layer.NOTES


Move = SetDigit | SetNotes


@dataclass(frozen=True)
class Sheet:
    board: Grid
    notes: Marks
    marked_wrong: frozenset[int]
    corner_marks: Marks = field(default_factory=dict)
    colours: Marks = field(default_factory=dict)

    def marks(self, layer: Layer) -> Marks:
        marks: Marks = getattr(self, layer)
        return marks

    def after(self, moves: Iterable[Move]) -> "Sheet":
        """A cell keeps its red mark until its digit changes, and its notes under any digit."""
        sheet = self
        for move in moves:
            sheet = (
                sheet._with_marks(move) if isinstance(move, SetNotes) else sheet._with_digit(move)
            )
        return sheet

    def _with_marks(self, move: SetNotes) -> "Sheet":
        marks = {**self.marks(move.layer), move.cell: move.digits}
        if not move.digits:
            del marks[move.cell]
        changes: dict[str, Any] = {move.layer: marks}
        return replace(self, **changes)

    def _with_digit(self, move: SetDigit) -> "Sheet":
        board = f"{self.board[: move.cell]}{move.digit}{self.board[move.cell + 1 :]}"
        if board == self.board:
            return self
        return replace(self, board=board, marked_wrong=self.marked_wrong - {move.cell})


def suits_a_given(move: Move) -> bool:
    """A given takes a colour, and nothing else."""
    return isinstance(move, SetNotes) and move.layer is Layer.COLOURS


def wrong_cells(board: Grid, solution: Grid) -> frozenset[int]:
    """The digits that differ from the solution, whether or not they clash with another."""
    return frozenset(cell for cell in CELLS if board[cell] not in (BLANK, solution[cell]))


def contains_givens(grid: Grid, givens: Grid) -> bool:
    """Whatever the grid's other cells hold."""
    return all(given in (BLANK, digit) for given, digit in zip(givens, grid, strict=True))


def missing_counts(board: Grid) -> dict[int, int]:
    """How many of each digit are still to be placed, right or wrong.

    >>> missing_counts("1" * 10 + "22" + "0" * 69)
    {1: 0, 2: 7, 3: 9, 4: 9, 5: 9, 6: 9, 7: 9, 8: 9, 9: 9}
    """
    return {digit: max(0, 9 - board.count(str(digit))) for digit in DIGITS}
