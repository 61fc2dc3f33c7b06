"""Unique rectangles and loops: cells that could swap two digits would give a second solution."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from sudoku.rules.candidates import Candidates, cells_at
from sudoku.rules.grid import CELLS, HOUSES_OF, CellSet, House, cell_set, houses_holding, members
from sudoku.rules.steps import Step, Technique
from sudoku.rules.techniques.extras import naked_sets_with, seeing_all, union

_LENGTH_BONUS = {4: 0, 6: 1, 8: 2}
_LONG_LOOP_BONUS = 5
_HOUSE_BITS = [sum(1 << house.index for house in houses) for houses in HOUSES_OF]
_TYPES = list(Technique)


def unique_loop(state: Candidates) -> Step | None:
    """The lowest rated, and then the lowest type. Sound only if the puzzle has one solution."""
    steps = (step for pair, loop in _loops(state) for step in _steps(state, pair, loop))
    return min(
        (step for step in steps if step.removals),
        key=lambda step: (step.rating, _TYPES.index(step.technique)),
        default=None,
    )


def _loops(state: Candidates) -> Iterator[tuple[int, tuple[int, ...]]]:
    tried: CellSet = 0
    for start in CELLS:
        pair = state.masks[start]
        if pair.bit_count() == 2:
            a, b = state.digits_at(start)
            cells = state.cells_with[a] & state.cells_with[b] & ~tried
            for loop in _extend(state, cells, (start,), _HOUSE_BITS[start], 0):
                yield pair, loop
            tried |= 1 << start


def _extend(
    state: Candidates, cells: CellSet, path: tuple[int, ...], same: int, other: int
) -> Iterator[tuple[int, ...]]:
    """`same` and `other` are the houses of the cells with the last one's parity, and the rest."""
    if same == other:
        yield path
        return
    pair = state.masks[path[0]]
    for house in HOUSES_OF[path[-1]]:
        for cell in members(cells & house.cell_set):
            if _HOUSE_BITS[cell] & other or cell in path:
                continue
            longer = (*path, cell)
            extras = [extra for c in longer if (extra := state.masks[c] & ~pair)]
            if len(extras) <= 2 or union(extras).bit_count() == 1:
                yield from _extend(state, cells, longer, other | _HOUSE_BITS[cell], same)


def _steps(state: Candidates, pair: int, loop: tuple[int, ...]) -> Iterator[Step]:
    roof = [cell for cell in loop if state.masks[cell] != pair]
    extras = union(state.masks[cell] for cell in roof) & ~pair
    found = Step(
        technique=Technique.UNIQUE_LOOP_1,
        rating=Technique.UNIQUE_LOOP_1.rating + _LENGTH_BONUS.get(len(loop), _LONG_LOOP_BONUS),
        pattern=state.in_cells(loop, pair),
        loop=loop,
        extras=state.in_cells(roof, extras),
    )
    if len(roof) == 1:
        yield replace(found, removals=state.in_cells(roof, pair))
    elif extras.bit_count() == 1:
        yield replace(found, technique=Technique.UNIQUE_LOOP_2, removals=seeing_all(state, found))
    for house in houses_holding(cell_set(roof)) if len(roof) == 2 else ():
        in_house = replace(found, cover=(house,))
        if extras.bit_count() > 1:
            yield from _naked_type_3(state, in_house, house)
            yield from _hidden_type_3(state, in_house, house, pair, extras)
        yield from _type_4(state, in_house, house, roof)


def _empty_cells(state: Candidates, house: House) -> int:
    return union(state.places[house.index]).bit_count()


def _naked_type_3(state: Candidates, found: Step, house: House) -> Iterator[Step]:
    for size in range(2, _empty_cells(state, house) // 2 + 1):
        for step in naked_sets_with(state, found, house, size):
            rating = found.rating + size - 1
            yield replace(step, technique=Technique.UNIQUE_LOOP_3_NAKED, rating=rating)


def _hidden_type_3(
    state: Candidates, found: Step, house: House, pair: int, extras: int
) -> Iterator[Step]:
    places = state.places[house.index]
    free = [bit for bit in range(9) if places[bit] and not (pair | extras) >> bit & 1]
    for size in range(2, (_empty_cells(state, house) + 1) // 2):
        for chosen in combinations(free, size - 2):
            digits = pair | sum(1 << bit for bit in chosen)
            cells = cells_at(house, union(places[bit] for bit in members(digits)))
            others = [cell for cell in cells if cell not in found.loop]
            if len(others) == size - 1:
                yield replace(
                    found,
                    technique=Technique.UNIQUE_LOOP_3_HIDDEN,
                    rating=found.rating + size - 2,
                    removals=state.in_cells(others, ~digits),
                    subset=state.in_cells(others, digits),
                )


def _type_4(state: Candidates, found: Step, house: House, roof: list[int]) -> Iterator[Step]:
    cells = cell_set(roof)
    for locked, lost in (found.digits, found.digits[::-1]):
        if state.cells_with[locked] & house.cell_set == cells:
            yield replace(
                found,
                technique=Technique.UNIQUE_LOOP_4,
                removals=state.of_digit(lost, cells),
                subset=state.of_digit(locked, cells),
            )


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    steps = (step for pair, loop in _loops(state) for step in _steps(state, pair, loop))
    return (step for step in steps if step.removals and step.technique is technique)
