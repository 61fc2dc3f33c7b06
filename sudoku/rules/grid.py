"""The board's geometry. Cells are numbered 0 to 80, row by row."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

Grid: TypeAlias = str
"""81 digits, row by row, with 0 for a blank."""

CellSet: TypeAlias = int
"""A set of cells, with bit n standing for cell n."""

BLANK = "0"
CELLS = range(81)
DIGITS = range(1, 10)


class Candidate(NamedTuple):
    cell: int
    digit: int


class HouseKind(StrEnum):
    BOX = "box"
    COLUMN = "column"
    ROW = "row"


@dataclass(frozen=True, slots=True, eq=False)
class House:
    """Nine cells that hold each digit once. `number` counts from 0 among houses of its kind."""

    kind: HouseKind
    number: int
    index: int = field(repr=False)
    cells: tuple[int, ...] = field(repr=False)
    cell_set: CellSet = field(repr=False)


def check_grid(grid: str) -> None:
    if len(grid) != len(CELLS) or not (grid.isascii() and grid.isdigit()):
        raise ValueError("A grid is 81 digits, with 0 for a blank.")


def count_givens(grid: Grid) -> int:
    return len(grid) - grid.count(BLANK)


def cell_set(cells: Iterable[int]) -> CellSet:
    return sum(1 << cell for cell in set(cells))


def members(bits: int) -> list[int]:
    """The numbers of the bits that are set, ascending: the cells of a `CellSet`.

    >>> members(0b10110)
    [1, 2, 4]
    """
    numbers = []
    while bits:
        lowest = bits & -bits
        numbers.append(lowest.bit_length() - 1)
        bits ^= lowest
    return numbers


def _houses(kind: HouseKind, first_index: int, number_of_cell: list[int]) -> tuple[House, ...]:
    groups = [tuple(cell for cell in CELLS if number_of_cell[cell] == n) for n in range(9)]
    return tuple(
        House(kind, number, first_index + number, cells, cell_set(cells))
        for number, cells in enumerate(groups)
    )


BOXES = _houses(HouseKind.BOX, 0, [cell // 27 * 3 + cell % 9 // 3 for cell in CELLS])
COLUMNS = _houses(HouseKind.COLUMN, 9, [cell % 9 for cell in CELLS])
ROWS = _houses(HouseKind.ROW, 18, [cell // 9 for cell in CELLS])
LINES = COLUMNS + ROWS
HOUSES = BOXES + LINES

HOUSES_OF = tuple(tuple(house for house in HOUSES if cell in house.cells) for cell in CELLS)
"""Each cell's box, column and row."""

PEERS: tuple[CellSet, ...] = tuple(
    cell_set(peer for house in HOUSES_OF[cell] for peer in house.cells if peer != cell)
    for cell in CELLS
)
"""The 20 cells that each cell sees."""

ALL_CELLS = cell_set(CELLS)


def common_peers(cells: Iterable[int]) -> CellSet:
    """The cells that see every one of `cells`."""
    peers = ALL_CELLS
    for cell in cells:
        peers &= PEERS[cell]
    return peers


def houses_holding(cells: CellSet) -> list[House]:
    """The houses that hold all of `cells`, which must not be empty."""
    return [house for house in HOUSES_OF[cells.bit_length() - 1] if cells & house.cell_set == cells]
