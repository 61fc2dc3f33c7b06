"""A digit of n parallel lines (the base) is confined to n lines across them (the cover)."""

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import COLUMNS, DIGITS, ROWS, members
from sudoku.rules.steps import Step, Technique
from sudoku.rules.techniques.subsets import locked_sets


def x_wing(state: Candidates) -> Step | None:
    """A fish of two lines."""
    return _fish(state, 2, Technique.X_WING)


def swordfish(state: Candidates) -> Step | None:
    """A fish of three lines."""
    return _fish(state, 3, Technique.SWORDFISH)


def jellyfish(state: Candidates) -> Step | None:
    """A fish of four lines."""
    return _fish(state, 4, Technique.JELLYFISH)


def _fish(state: Candidates, size: int, technique: Technique) -> Step | None:
    for lines, across in ((COLUMNS, ROWS), (ROWS, COLUMNS)):
        for digit in DIGITS:
            masks = [state.places[line.index][digit - 1] for line in lines]
            for chosen, union in locked_sets(masks, size):
                base = tuple(lines[number] for number in members(chosen))
                cover = tuple(across[number] for number in members(union))
                in_base = sum(line.cell_set for line in base)
                in_cover = sum(line.cell_set for line in cover)
                if removals := state.of_digit(digit, in_cover & ~in_base):
                    return Step(
                        technique=technique,
                        rating=technique.rating,
                        removals=removals,
                        pattern=state.of_digit(digit, in_base),
                        base=base,
                        cover=cover,
                    )
    return None
