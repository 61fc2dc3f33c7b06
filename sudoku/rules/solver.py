"""Finds a grid's solutions by search. The grader, not this, says how a person would solve it."""

from collections.abc import Iterator
from itertools import islice

from sudoku.rules.constraints import (
    AFTER_TOP_BIT,
    ALL_FLAGS,
    OPTIONS,
    WIDTH,
    Position,
    filled,
    place_singles,
    position_of,
    tightest,
)
from sudoku.rules.grid import Grid

_PATIENCE = 64


def solutions(grid: Grid, limit: int = 2) -> list[Grid]:
    """Up to `limit` solutions; the default tells none, one and several apart."""
    position = position_of(grid)
    if position is None:
        return []
    return [filled(grid, placed) for placed in islice(completions(position), limit)]


def completions(position: Position) -> Iterator[list[int]]:
    """Each way to finish a position, as a list of placements for `filled`."""
    pending: list[tuple[Position, list[int]]] = [(position, [])]
    troubled = dead_ends = 0
    while pending:
        position, placed = pending.pop()
        position, failed = place_singles(position, ALL_FLAGS, placed)
        if failed:
            troubled |= failed
            dead_ends += 1
            if dead_ends % _PATIENCE == 0 and pending:
                # One early guess can doom a huge subtree, so turn to the oldest alternative.
                pending.append(pending.pop(0))
        elif not position:
            yield placed
        else:
            # Branching on a constraint that has failed before goes to the heart of a
            # contradiction, instead of meeting it again under every unrelated choice.
            choices = tightest(position)
            start = (choices & troubled or choices).bit_length() - WIDTH
            options = position >> start & OPTIONS
            while options:
                length = start + options.bit_length()
                options ^= 1 << options.bit_length() - 1
                pending.append((position & AFTER_TOP_BIT[length], [*placed, length]))
