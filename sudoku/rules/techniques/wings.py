"""A pivot cell sees two pincers, {x, z} and {y, z}: whichever digit it takes, z is used."""

from collections.abc import Iterator
from itertools import combinations

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import CELLS, PEERS, common_peers, members
from sudoku.rules.steps import Step, Technique


def xy_wing(state: Candidates) -> Step | None:
    """The pivot is {x, y}, so cells that see both pincers lose z."""
    return next(_wings(state, 2, Technique.XY_WING), None)


def xyz_wing(state: Candidates) -> Step | None:
    """The pivot is {x, y, z}, so cells that see it and both pincers lose z."""
    return next(_wings(state, 3, Technique.XYZ_WING), None)


def _wings(state: Candidates, pivot_size: int, technique: Technique) -> Iterator[Step]:
    masks = state.masks
    for pivot in CELLS:
        if masks[pivot].bit_count() != pivot_size:
            continue
        for first, second in combinations(members(PEERS[pivot] & state.two_candidates), 2):
            z, x_and_y = masks[first] & masks[second], masks[first] ^ masks[second]
            if z.bit_count() != 1 or masks[pivot] & ~z != x_and_y:
                continue
            wing = (pivot, first, second)
            targets = common_peers(cell for cell in wing if masks[cell] & z)
            if removals := state.of_digit(z.bit_length(), targets):
                yield Step(
                    technique=technique,
                    rating=technique.rating,
                    removals=removals,
                    pattern=state.in_cells(wing),
                    pivot=pivot,
                )


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    return _wings(state, 2 if technique is Technique.XY_WING else 3, technique)
