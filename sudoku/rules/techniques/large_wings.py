"""A set of cells with one digit to spare, and a two-candidate cell {x, z} that sees all its x."""

from collections.abc import Iterator
from itertools import combinations

from sudoku.rules.candidates import DIGITS_IN, Candidates
from sudoku.rules.grid import HOUSES, CellSet, House, cell_set, common_peers, members
from sudoku.rules.steps import Step, Technique, easiest
from sudoku.rules.techniques.extras import union


def wxyz_wing(state: Candidates) -> Step | None:
    """Three cells of a house hold four digits."""
    return easiest(instances(state, Technique.WXYZ_WING))


def vwxyz_wing(state: Candidates) -> Step | None:
    """Four cells of a house hold five digits."""
    return easiest(instances(state, Technique.VWXYZ_WING))


def _sets(state: Candidates, size: int) -> Iterator[tuple[House, tuple[int, ...], int]]:
    masks = state.masks
    for house in HOUSES:
        small = [cell for cell in house.cells if 2 <= masks[cell].bit_count() <= size]
        for cells in combinations(small, size - 1):
            digits = union([masks[cell] for cell in cells])
            if digits.bit_count() == size:
                yield house, cells, digits


def _seeing(state: Candidates, digit: int, cells: CellSet) -> CellSet:
    return common_peers(members(state.cells_with[digit] & cells))


def _wings(
    state: Candidates, size: int, technique: Technique, ratings: dict[int, int]
) -> Iterator[Step]:
    """`ratings` goes by the most candidates in one cell of the set."""
    for house, cells, digits in _sets(state, size):
        in_set = cell_set(cells)
        for pivot in members(state.two_candidates & ~in_set):
            if state.masks[pivot] & ~digits:
                continue
            pair = state.digits_at(pivot)
            free = [digit for digit in pair if not _seeing(state, digit, in_set) >> pivot & 1]
            if len(free) == 2:
                continue
            wing = in_set | 1 << pivot
            removals = tuple(
                target
                for digit in free or DIGITS_IN[digits]
                for target in state.of_digit(digit, _seeing(state, digit, wing) & ~wing)
            )
            if removals:
                yield Step(
                    technique=technique,
                    rating=ratings[max(state.masks[cell].bit_count() for cell in cells)],
                    removals=removals,
                    pattern=state.in_cells((pivot, *cells)),
                    base=(house,),
                    pivot=pivot,
                )


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    if technique is Technique.WXYZ_WING:
        return _wings(state, 4, technique, {2: 55, 3: 56, 4: 55})
    return _wings(state, 5, technique, {2: 63, 3: 64, 4: 63, 5: 62})
