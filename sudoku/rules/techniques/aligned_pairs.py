"""Two cells cannot take both digits of a two-candidate cell that sees them both."""

from collections.abc import Iterator
from itertools import product

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import CELLS, PEERS, Candidate, members
from sudoku.rules.steps import Step, Technique


def aligned_pair_exclusion(state: Candidates) -> Step | None:
    """A candidate goes if no digit of the other cell can go with it."""
    return next(instances(state, Technique.ALIGNED_PAIR_EXCLUSION), None)


def instances(state: Candidates, _technique: Technique) -> Iterator[Step]:
    masks = state.masks
    cells = [cell for cell in CELLS if masks[cell].bit_count() > 1]
    for count, second in enumerate(cells):
        seen = PEERS[second] & state.two_candidates
        for first in cells[:count]:
            watchers = PEERS[first] & seen
            if (
                watchers.bit_count() > 1
                and _may_exclude(masks[first], masks[second], [masks[c] for c in members(watchers)])
                and (step := _exclude(state, first, second, watchers))
            ):
                yield step


def _may_exclude(first: int, second: int, watchers: list[int]) -> bool:
    """A quick test: a candidate can go only if the watchers hold all the other cell's digits."""
    held = 0
    for watcher in watchers:
        if watcher & first and watcher & second:
            held |= watcher
    return not first & ~held or not second & ~held


def _exclude(state: Candidates, first: int, second: int, watchers: int) -> Step | None:
    emptied = {state.masks[cell]: cell for cell in members(watchers)}
    possible: set[Candidate] = set()
    struck = []
    for a, b in product(state.in_cells([first]), state.in_cells([second])):
        digits = 1 << a.digit - 1 | 1 << b.digit - 1
        if digits in emptied:
            struck.append((a, b, emptied[digits]))
        elif a.digit != b.digit or not PEERS[first] >> second & 1:
            possible |= {a, b}
    removals = tuple(c for c in state.in_cells((first, second)) if c not in possible)
    if not removals:
        return None
    needed = sorted({cell for a, b, cell in struck if a in removals or b in removals})
    return Step(
        technique=Technique.ALIGNED_PAIR_EXCLUSION,
        rating=Technique.ALIGNED_PAIR_EXCLUSION.rating,
        removals=removals,
        pattern=state.in_cells((first, second, *needed)),
        aligned=(first, second),
    )
