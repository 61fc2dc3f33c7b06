"""A set of cells with one digit to spare, and a two-candidate cell {x, z} that sees all its x."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from sudoku.rules.candidates import DIGITS_IN, Candidates
from sudoku.rules.grid import HOUSES, PEERS, CellSet, House, cell_set, common_peers, members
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
        for chosen, digits in _unions(tuple([masks[cell] for cell in small]), size):
            yield house, tuple([small[index] for index in chosen]), digits


# Most steps leave most houses as they were.
@lru_cache(maxsize=256)
def _unions(masks: tuple[int, ...], size: int) -> list[tuple[tuple[int, ...], int]]:
    """The indexes of each `size - 1` masks that have `size` digits between them, and those."""
    return [
        (chosen, digits)
        for chosen in combinations(range(len(masks)), size - 1)
        if (digits := union([masks[index] for index in chosen])).bit_count() == size
    ]


def _seeing(state: Candidates, digit: int, cells: CellSet) -> CellSet:
    return common_peers(members(state.cells_with[digit] & cells))


def _wings(
    state: Candidates, size: int, technique: Technique, ratings: dict[int, int]
) -> Iterator[Step]:
    """`ratings` goes by the most candidates in one cell of the set."""
    pivots = [(cell, state.masks[cell]) for cell in members(state.two_candidates)]
    cells_with = state.cells_with
    for house, cells, digits in _sets(state, size):
        in_set = cell_set(cells)
        for pivot, pair in pivots:
            if pair & ~digits or pivot in cells:
                continue
            unseen = in_set & ~PEERS[pivot]
            free = [digit for digit in DIGITS_IN[pair] if cells_with[digit] & unseen]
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
