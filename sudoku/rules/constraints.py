"""A whole position in one integer, so that one arithmetic step looks at every rule at once.

Sudoku has 324 constraints: each cell takes one digit (81), and each house has one place for each
digit (243). A constraint is a field of ten bits: one for each of its nine options that is still
possible, and above them a flag that stays up until the constraint is met. A candidate is thus four
bits: an option of its cell, and of its digit in its box, its column and its row.
"""

from collections.abc import Iterable
from functools import reduce
from operator import and_, or_
from typing import TypeAlias

from sudoku.rules.grid import (
    BLANK,
    BOXES,
    CELLS,
    DIGITS,
    HOUSES,
    HOUSES_OF,
    Candidate,
    Grid,
    House,
    check_grid,
    count_givens,
)

Position: TypeAlias = int
"""The 324 fields. It is 0 when the grid is solved."""

WIDTH = 10
OPTIONS = 0b0111111111
FLAG = 0b1000000000
CONSTRAINTS = range(324)


def house_constraint(house: House, digit: int) -> int:
    return len(CELLS) + house.index * 9 + digit - 1


def _flags(constraints: Iterable[int]) -> int:
    return sum(FLAG << constraint * WIDTH for constraint in constraints)


def _house_flags(houses: Iterable[House]) -> int:
    return _flags(house_constraint(house, digit) for house in houses for digit in DIGITS)


def _bits_of(cell: int, digit: int) -> list[int]:
    return [cell * WIDTH + digit - 1] + [
        house_constraint(house, digit) * WIDTH + house.cells.index(cell)
        for house in HOUSES_OF[cell]
    ]


ALL_FLAGS = _flags(CONSTRAINTS)
BOX_FLAGS = _house_flags(BOXES)
HOUSE_FLAGS = _house_flags(HOUSES)
EMPTY_BOARD: Position = (1 << len(CONSTRAINTS) * WIDTH) - 1
_HOUSE_FIELDS = [(1 << 9 * WIDTH) - 1 << house_constraint(house, 1) * WIDTH for house in HOUSES]

_BITS = {Candidate(cell, digit): _bits_of(cell, digit) for cell in CELLS for digit in DIGITS}
CANDIDATE_AT = {bit: candidate for candidate, bits in _BITS.items() for bit in bits}
BITS_OF = {candidate: sum(1 << bit for bit in bits) for candidate, bits in _BITS.items()}


def _settled_by_meeting(constraint: int) -> int:
    options = (BITS_OF[CANDIDATE_AT[constraint * WIDTH + option]] for option in range(9))
    return reduce(or_, options, _flags([constraint]))


_SETTLED = [_settled_by_meeting(constraint) for constraint in CONSTRAINTS]

AFTER_PLACING = {
    candidate: EMPTY_BOARD ^ reduce(or_, (_SETTLED[bit // WIDTH] for bit in bits))
    for candidate, bits in _BITS.items()
}
"""`position & AFTER_PLACING[candidate]` meets its four constraints and drops their options."""

# The hot loops look up by `bit_length()`, in lists, which is quicker than by candidate.
_BY_LENGTH = [CANDIDATE_AT.get(length - 1) for length in range(EMPTY_BOARD.bit_length())]
AFTER_TOP_BIT = [AFTER_PLACING[candidate] if candidate else 0 for candidate in _BY_LENGTH]
_AFTER_CHARACTER = [
    {BLANK: EMPTY_BOARD} | {str(digit): AFTER_PLACING[Candidate(cell, digit)] for digit in DIGITS}
    for cell in CELLS
]


def position_of(grid: Grid) -> Position | None:
    """The position that a grid's digits leave, or None if two of them clash."""
    check_grid(grid)
    givens = [
        after[digit] for after, digit in zip(_AFTER_CHARACTER, grid, strict=True) if digit != BLANK
    ]
    position = reduce(and_, givens, EMPTY_BOARD)
    # Each given meets four constraints of its own, unless it shares one with another.
    met = len(CONSTRAINTS) - (position & ALL_FLAGS).bit_count()
    return position if met == 4 * count_givens(grid) else None


def place_singles(position: Position, among: int, placed: list[int]) -> tuple[Position, int]:
    """Place the last option of any constraint flagged in `among`, until there is no such option.

    Returns the new position and the flags of the constraints that ran out of options, at which it
    stops early. Each placement is added to `placed` as the number of its bit plus one.
    """
    while position:
        unmet = position & ALL_FLAGS
        ones = unmet >> 9
        # Taking 1 from a field clears its lowest option, or borrows its flag if it has none.
        lowered = position - ones
        alive = lowered & unmet
        if alive != unmet:
            return position, alive ^ unmet
        single = (unmet ^ ((position & lowered) - ones)) & among
        if not single:
            break
        forced = position & (single - (single >> 9))
        while forced:
            length = forced.bit_length()
            placed.append(length)
            after = AFTER_TOP_BIT[length]
            position &= after
            forced &= after
    return position, 0


def place_full_houses(position: Position) -> Position:
    """Fill the last empty cell of any house, until there is no such house."""
    while True:
        before = position
        for fields in _HOUSE_FIELDS:
            left = position & fields
            # One flag and one option: a single digit is missing, and it has a single place.
            if left.bit_count() == 2 and (option := left & ~ALL_FLAGS):
                position &= AFTER_TOP_BIT[option.bit_length()]
        if position == before:
            return position


def tightest(position: Position) -> int:
    """The flags of the unmet constraints with the fewest options. Each must have at least one."""
    unmet = position & ALL_FLAGS
    ones = unmet >> 9
    lowered = position - ones
    while True:
        position &= lowered
        lowered = position - ones
        if exhausted := unmet ^ (lowered & unmet):
            return exhausted


def filled(grid: Grid, placed: Iterable[int]) -> Grid:
    """The grid with the placements that `place_singles` listed."""
    digits = list(grid)
    for length in placed:
        cell, digit = CANDIDATE_AT[length - 1]
        digits[cell] = "0123456789"[digit]
    return "".join(digits)
