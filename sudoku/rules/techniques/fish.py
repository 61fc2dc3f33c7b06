"""A digit of n parallel lines (the base) is confined to n lines across them (the cover)."""

from collections.abc import Iterator

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import COLUMNS, DIGITS, ROWS, members
from sudoku.rules.steps import Step, Technique
from sudoku.rules.techniques.subsets import locked_sets


def x_wing(state: Candidates) -> Step | None:
    """A fish of two lines."""
    return next(_fish(state, 2, Technique.X_WING), None)


def swordfish(state: Candidates) -> Step | None:
    """A fish of three lines."""
    return next(_fish(state, 3, Technique.SWORDFISH), None)


def jellyfish(state: Candidates) -> Step | None:
    """A fish of four lines."""
    return next(_fish(state, 4, Technique.JELLYFISH), None)


def _fish(state: Candidates, size: int, technique: Technique) -> Iterator[Step]:
    for lines, across in ((COLUMNS, ROWS), (ROWS, COLUMNS)):
        for digit in DIGITS:
            masks = [state.places[line.index][digit - 1] for line in lines]
            for chosen, union in locked_sets(masks, size):
                base = tuple(lines[number] for number in members(chosen))
                cover = tuple(across[number] for number in members(union))
                in_base = sum(line.cell_set for line in base)
                in_cover = sum(line.cell_set for line in cover)
                if removals := state.of_digit(digit, in_cover & ~in_base):
                    yield Step(
                        technique=technique,
                        rating=technique.rating,
                        removals=removals,
                        pattern=state.of_digit(digit, in_base),
                        base=base,
                        cover=cover,
                    )


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    size = {Technique.X_WING: 2, Technique.SWORDFISH: 3, Technique.JELLYFISH: 4}[technique]
    return _fish(state, size, technique)
