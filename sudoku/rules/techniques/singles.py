"""A digit with one place left in a house, or a cell with one digit left."""

from sudoku.rules.candidates import Candidates, cells_at
from sudoku.rules.grid import BOXES, HOUSES, LINES, Candidate, House
from sudoku.rules.steps import Step, Technique


def full_house(state: Candidates) -> Step | None:
    """A house has one empty cell."""
    for house in HOUSES:
        if sum(map(int.bit_count, state.places[house.index])) == 1:
            return _single(Technique.FULL_HOUSE, state.in_cells(house.cells)[0], house)
    return None


def hidden_single_in_box(state: Candidates) -> Step | None:
    """A digit fits one cell of a box."""
    return _hidden_single(state, BOXES, Technique.HIDDEN_SINGLE_IN_BOX)


def hidden_single_in_line(state: Candidates) -> Step | None:
    """A digit fits one cell of a column or a row."""
    return _hidden_single(state, LINES, Technique.HIDDEN_SINGLE_IN_LINE)


def naked_single(state: Candidates) -> Step | None:
    """A cell has one candidate."""
    for cell, mask in enumerate(state.masks):
        if mask.bit_count() == 1:
            return _single(Technique.NAKED_SINGLE, Candidate(cell, mask.bit_length()), None)
    return None


def _hidden_single(
    state: Candidates, houses: tuple[House, ...], technique: Technique
) -> Step | None:
    for house in houses:
        for digit, places in enumerate(state.places[house.index], 1):
            if places.bit_count() == 1:
                return _single(technique, Candidate(cells_at(house, places)[0], digit), house)
    return None


def _single(technique: Technique, placement: Candidate, house: House | None) -> Step:
    return Step(
        technique=technique,
        rating=technique.rating,
        placement=placement,
        pattern=(placement,),
        single_in=house,
    )
