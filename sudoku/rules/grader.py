"""Rates a puzzle, in tenths, by the hardest step of a solution that always takes the first step."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from sudoku.rules.candidates import Candidates
from sudoku.rules.constraints import (
    BOX_FLAGS,
    HOUSE_FLAGS,
    Position,
    place_full_houses,
    place_singles,
    position_of,
)
from sudoku.rules.grid import BLANK, Grid
from sudoku.rules.solver import solutions
from sudoku.rules.steps import MAX_RATING, Step, Technique
from sudoku.rules.techniques import FINDERS, LOWEST_RATING, NEED_ONE_SOLUTION, Finder

RATINGS = frozenset(technique.rating for technique in Technique).union(
    # From here on a step's rating grows with its size, which leaves no gaps.
    range(Technique.UNIQUE_LOOP_1.rating, MAX_RATING + 1)
)

_FULL_HOUSE = Technique.FULL_HOUSE.rating
_BOX_SINGLE = Technique.HIDDEN_SINGLE_IN_BOX.rating
_LINE_SINGLE = Technique.HIDDEN_SINGLE_IN_LINE.rating


class Grade(NamedTuple):
    rating: int | None
    techniques: list[Technique]
    """From the easiest."""


def next_step(state: Candidates, finders: Iterable[Finder] = FINDERS) -> Step | None:
    """The step of the first technique that applies. The default ones assume one solution."""
    for find in finders:
        if step := find(state):
            return step
    return None


def steps_from(
    state: Candidates, ceiling: int = MAX_RATING, *, unique: bool = True
) -> Iterator[Step]:
    """One step after another, until none applies or the next is rated above `ceiling`."""
    finders = [find for find in _finders(ceiling) if unique or find not in NEED_ONE_SOLUTION]
    while state.position and (step := next_step(state, finders)) and step.rating <= ceiling:
        yield step
        state = state.after(step)


def solve_steps(grid: Grid, ceiling: int = MAX_RATING) -> list[Step]:
    """The logical solution, as far as the techniques reach. Clashing givens raise ValueError."""
    return list(steps_from(Candidates.of(grid), ceiling, unique=len(solutions(grid)) == 1))


def grade(grid: Grid, ceiling: int = MAX_RATING) -> Grade:
    """As `rate`, with the techniques that it took. The grid must have one solution."""
    steps = solve_steps(grid, ceiling)
    is_finished = sum(step.placement is not None for step in steps) == grid.count(BLANK)
    return Grade(
        max((step.rating for step in steps), default=0) if is_finished else None,
        sorted({step.technique for step in steps}, key=lambda used: (used.rating, used)),
    )


def rate(grid: Grid, ceiling: int | None = None) -> int | None:
    """The highest rating in `solve_steps`, or 0 for a full grid.

    None without exactly one solution, if the steps stall, or if one is rated above `ceiling`.
    """
    position = position_of(grid)
    if position is None or len(solutions(grid)) != 1:
        return None
    return rate_position(position, MAX_RATING if ceiling is None else ceiling)


def rate_position(position: Position, ceiling: int) -> int | None:
    """As `rate`. With a ceiling of 4.5 or more, the position must have one solution."""
    # Full houses and hidden singles come first and end in the same position in any order, so
    # they are placed in bulk, which is many times quicker than making a step of each.
    rating = 0
    for level, place_all in _OPENING:
        if not position:
            return rating
        if level > ceiling:
            return None
        rating, position = level, place_all(position)
    finders = _finders_after_singles(ceiling)
    while position:
        state = Candidates(position)
        step = next_step(state, finders)
        if step is None or step.rating > ceiling:
            return None
        rating = max(rating, step.rating)
        position = _place_hidden_singles(state.after(step).position)
    return rating


def _place_box_singles(position: Position) -> Position:
    """Box singles, and the full houses of lines, which are rated below them."""
    while True:
        stuck = place_singles(position, BOX_FLAGS, [])[0]
        position = place_full_houses(stuck)
        if position == stuck:
            return position


def _place_hidden_singles(position: Position) -> Position:
    return place_singles(position, HOUSE_FLAGS, [])[0]


_OPENING = (
    (_FULL_HOUSE, place_full_houses),
    (_BOX_SINGLE, _place_box_singles),
    (_LINE_SINGLE, _place_hidden_singles),
)


@cache
def _finders(ceiling: int) -> list[Finder]:
    """Up to the last that can stay within `ceiling`."""
    finders = list(FINDERS)
    while finders and LOWEST_RATING[finders[-1]] > ceiling:
        finders.pop()
    return finders


@cache
def _finders_after_singles(ceiling: int) -> list[Finder]:
    """Those that are not done in bulk."""
    return [find for find in _finders(ceiling) if LOWEST_RATING[find] > _LINE_SINGLE]
