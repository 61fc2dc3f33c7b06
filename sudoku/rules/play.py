"""What a player writes on a puzzle, and what the hints read from it. Cells count from 0."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sudoku.rules.grid import BLANK, CELLS, DIGITS, Grid


@dataclass(frozen=True)
class SetDigit:
    cell: int
    digit: int  # 0 erases


@dataclass(frozen=True)
class SetNotes:
    cell: int
    digits: frozenset[int]


Move = SetDigit | SetNotes


@dataclass(frozen=True)
class Sheet:
    board: Grid
    notes: Mapping[int, frozenset[int]]
    marked_wrong: frozenset[int]

    def after(self, moves: Iterable[Move]) -> "Sheet":
        """A cell keeps its red mark until its digit changes, and its notes under any digit."""
        digits, notes, marked = list(self.board), dict(self.notes), set(self.marked_wrong)
        for move in moves:
            if isinstance(move, SetNotes):
                notes[move.cell] = move.digits
            elif digits[move.cell] != str(move.digit):
                digits[move.cell] = str(move.digit)
                marked.discard(move.cell)
        notes = {cell: noted for cell, noted in notes.items() if noted}
        return Sheet("".join(digits), notes, frozenset(marked))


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
