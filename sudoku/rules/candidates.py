"""What the techniques look at: the digits still possible in each empty cell."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from sudoku.rules.constraints import (
    AFTER_PLACING,
    BITS_OF,
    OPTIONS,
    WIDTH,
    Position,
    position_of,
)
from sudoku.rules.grid import CELLS, DIGITS, ROWS, Candidate, CellSet, Grid, House, members
from sudoku.rules.steps import Step

DIGITS_IN = tuple(tuple(bit + 1 for bit in members(mask)) for mask in range(OPTIONS + 1))
"""The digits of each nine-bit mask, in which bit 0 stands for the digit 1."""

_NINE_FIELDS = (1 << 9 * WIDTH) - 1
_FIELD_SHIFTS = range(0, 9 * WIDTH, WIDTH)


@dataclass(frozen=True)
class Candidates:
    """An unchanging view of a position. Each way of reading it is worked out on first use."""

    position: Position

    @classmethod
    def of(cls, grid: Grid) -> Self:
        position = position_of(grid)
        if position is None:
            raise ValueError("The grid repeats a digit in a row, a column or a box.")
        return cls(position)

    @cached_property
    def masks(self) -> list[int]:
        """Each cell's candidates, as a mask for `DIGITS_IN`. A filled cell has none."""
        return [mask for row in self._unpack(0, 9) for mask in row]

    @cached_property
    def places(self) -> list[list[int]]:
        """`places[house.index][digit - 1]` has bit n set if the digit fits `house.cells[n]`."""
        return self._unpack(len(CELLS), 27)

    @cached_property
    def cells_with(self) -> dict[int, CellSet]:
        """The cells in which each digit is a candidate."""
        cells = dict.fromkeys(DIGITS, 0)
        for row in ROWS:
            for digit, places in enumerate(self.places[row.index], 1):
                cells[digit] |= places << row.cells[0]
        return cells

    @cached_property
    def two_candidates(self) -> CellSet:
        """The cells with exactly two candidates."""
        return sum(1 << cell for cell, mask in enumerate(self.masks) if mask.bit_count() == 2)

    def digits_at(self, cell: int) -> tuple[int, ...]:
        return DIGITS_IN[self.masks[cell]]

    def in_cells(self, cells: Iterable[int], mask: int = OPTIONS) -> tuple[Candidate, ...]:
        """The candidates of some cells, or only those whose digit is in `mask`."""
        return tuple(
            Candidate(cell, digit) for cell in cells for digit in DIGITS_IN[self.masks[cell] & mask]
        )

    def of_digit(self, digit: int, cells: CellSet) -> tuple[Candidate, ...]:
        """One digit's candidates among some cells."""
        return tuple(Candidate(cell, digit) for cell in members(self.cells_with[digit] & cells))

    def after(self, step: Step) -> Self:
        position = self.position
        if step.placement:
            position &= AFTER_PLACING[step.placement]
        for candidate in step.removals:
            position &= ~BITS_OF[candidate]
        return type(self)(position)

    def _unpack(self, first_field: int, groups: int) -> list[list[int]]:
        fields = self.position >> first_field * WIDTH
        nines = [fields >> group * 9 * WIDTH & _NINE_FIELDS for group in range(groups)]
        return [[nine >> shift & OPTIONS for shift in _FIELD_SHIFTS] for nine in nines]


def cells_at(house: House, places: int) -> list[int]:
    """The cells of a house that a mask from `Candidates.places` stands for."""
    return [house.cells[place] for place in members(places)]
