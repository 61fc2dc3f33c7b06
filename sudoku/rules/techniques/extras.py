"""What follows when one of a step's `extras` must be true. Loops and graves share it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import or_

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import Candidate, House, common_peers
from sudoku.rules.steps import Step


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def seeing_all(state: Candidates, found: Step) -> tuple[Candidate, ...]:
    """The candidates that see every extra, given that the extras are all one digit."""
    return state.of_digit(found.extras[0].digit, common_peers(cell for cell, _ in found.extras))


def naked_sets_with(state: Candidates, found: Step, house: House, size: int) -> Iterator[Step]:
    """Each naked set in which the extras count as one cell, if it removes anything."""
    extras = union(1 << digit - 1 for _, digit in found.extras)
    taken = {cell for cell, _ in found.extras}
    rest = [cell for cell in house.cells if state.masks[cell] and cell not in taken]
    for cells in combinations(rest, size - 1):
        digits = extras | union(state.masks[cell] for cell in cells)
        if digits.bit_count() != size:
            continue
        if removals := state.in_cells((cell for cell in rest if cell not in cells), digits):
            yield replace(found, removals=removals, subset=state.in_cells(cells), cover=(house,))
