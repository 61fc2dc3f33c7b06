"""The bivalue universal grave (BUG): a board of nothing but pairs cannot have just one solution."""

from collections.abc import Iterator
from dataclasses import replace

from sudoku.rules.candidates import DIGITS_IN, Candidates, cells_at
from sudoku.rules.grid import CELLS, DIGITS, HOUSES, Candidate, cell_set, houses_holding
from sudoku.rules.steps import Step, Technique
from sudoku.rules.techniques.extras import naked_sets_with, seeing_all, union

_NAKED_SET_SIZES = range(2, 6)


def bug(state: Candidates) -> Step | None:
    """Types 1, 2, 4 and 3, in that order. Sound only if the puzzle has one solution."""
    extras = _extras(state)
    if not extras or not _is_grave_without(state, extras):
        return None
    return next((step for step in _steps(state, extras) if step.removals), None)


def _extras(state: Candidates) -> dict[int, int]:
    """The candidates that stand between the board and a grave, as a mask for each cell."""
    extras: dict[int, int] = {}
    surplus = 0
    crowded = [cell for cell in CELLS if state.masks[cell].bit_count() > 2]
    for house in HOUSES:
        for bit, places in enumerate(state.places[house.index]):
            if places.bit_count() > 2:
                surplus |= 1 << bit
                cells = [cell for cell in cells_at(house, places) if cell in crowded]
                if len(cells) == 1:
                    extras[cells[0]] = extras.get(cells[0], 0) | 1 << bit
    if surplus.bit_count() == 1:
        return {cell: surplus for cell in crowded if state.masks[cell] & surplus}
    return extras


def _is_grave_without(state: Candidates, extras: dict[int, int]) -> bool:
    masks = [mask & ~extras.get(cell, 0) for cell, mask in enumerate(state.masks)]
    return all(masks[cell].bit_count() == 2 for cell in CELLS if state.masks[cell]) and all(
        sum(masks[cell] >> digit - 1 & 1 for cell in house.cells) in (0, 2)
        for house in HOUSES
        for digit in DIGITS
    )


def _steps(state: Candidates, extras: dict[int, int]) -> Iterator[Step]:
    cells = sorted(extras)
    found = Step(
        technique=Technique.BUG_1,
        rating=Technique.BUG_1.rating,
        pattern=state.in_cells(cells),
        extras=tuple(Candidate(cell, digit) for cell in cells for digit in DIGITS_IN[extras[cell]]),
    )
    if len(cells) == 1:
        yield replace(found, removals=state.in_cells(cells, ~extras[cells[0]]))
        return
    if union(extras.values()).bit_count() == 1:
        technique = Technique.BUG_2
        removals = seeing_all(state, found)
        yield replace(found, technique=technique, rating=technique.rating, removals=removals)
    houses = houses_holding(cell_set(cells))
    first, *others = (state.masks[cell] & ~extras[cell] for cell in cells)
    if houses and len(others) == 1 and (shared := first & others[0]).bit_count() == 1:
        yield replace(
            found,
            technique=Technique.BUG_4,
            rating=Technique.BUG_4.rating,
            removals=tuple(c for c in state.in_cells(cells, ~shared) if c not in found.extras),
            subset=state.in_cells(cells, shared),
            cover=(houses[0],),
        )
    for size in _NAKED_SET_SIZES:
        for house in houses:
            for step in naked_sets_with(state, found, house, size):
                yield replace(step, technique=Technique.BUG_3, rating=found.rating + size)


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    extras = _extras(state)
    if extras and _is_grave_without(state, extras):
        yield from (s for s in _steps(state, extras) if s.removals and s.technique is technique)
