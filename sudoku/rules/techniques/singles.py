"""A digit with one place left in a house, or a cell with one digit left."""

from collections.abc import Iterator

from sudoku.rules.candidates import Candidates, cells_at
from sudoku.rules.grid import BOXES, HOUSES, LINES, Candidate, House
from sudoku.rules.steps import Step, Technique


def full_house(state: Candidates) -> Step | None:
    """A house has one empty cell."""
    return next(_full_houses(state), None)


def _full_houses(state: Candidates) -> Iterator[Step]:
    for house in HOUSES:
        if sum(map(int.bit_count, state.places[house.index])) == 1:
            yield _single(Technique.FULL_HOUSE, state.in_cells(house.cells)[0], house)


def hidden_single_in_box(state: Candidates) -> Step | None:
    """A digit fits one cell of a box."""
    return next(_hidden_singles(state, BOXES, Technique.HIDDEN_SINGLE_IN_BOX), None)


def hidden_single_in_line(state: Candidates) -> Step | None:
    """A digit fits one cell of a column or a row."""
    return next(_hidden_singles(state, LINES, Technique.HIDDEN_SINGLE_IN_LINE), None)


def naked_single(state: Candidates) -> Step | None:
    """A cell has one candidate."""
    return next(_naked_singles(state), None)


def _naked_singles(state: Candidates) -> Iterator[Step]:
    for cell, mask in enumerate(state.masks):
        if mask.bit_count() == 1:
            yield _single(Technique.NAKED_SINGLE, Candidate(cell, mask.bit_length()), None)


def _hidden_singles(
    state: Candidates, houses: tuple[House, ...], technique: Technique
) -> Iterator[Step]:
    for house in houses:
        for digit, places in enumerate(state.places[house.index], 1):
            if places.bit_count() == 1:
                yield _single(technique, Candidate(cells_at(house, places)[0], digit), house)


def _single(technique: Technique, placement: Candidate, house: House | None) -> Step:
    return Step(
        technique=technique,
        rating=technique.rating,
        placement=placement,
        pattern=(placement,),
        single_in=house,
    )


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    if technique is Technique.FULL_HOUSE:
        return _full_houses(state)
    if technique is Technique.NAKED_SINGLE:
        return _naked_singles(state)
    houses = BOXES if technique is Technique.HIDDEN_SINGLE_IN_BOX else LINES
    return _hidden_singles(state, houses, technique)
