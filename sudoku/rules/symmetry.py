"""Disguises a puzzle by changes that keep its logic."""

import random

from sudoku.rules.generator import GradedPuzzle, random_relabelling
from sudoku.rules.grader import rate
from sudoku.rules.grid import Grid
from sudoku.rules.steps import MAX_QUICK_RATING

_ATTEMPTS = 20


def shuffled(puzzle: GradedPuzzle, rng: random.Random) -> GradedPuzzle:
    """The puzzle with its digits, rows, columns, bands and stacks shuffled, and perhaps transposed.

    Givens with half-turn symmetry keep it. The order in which steps are found can move a rating,
    so each shuffle is rated again, and one that keeps the rating is preferred.
    """
    fallback = puzzle
    ceiling = MAX_QUICK_RATING if puzzle.rating <= MAX_QUICK_RATING else None
    for _ in range(_ATTEMPTS):
        givens, solution = transformed((puzzle.givens, puzzle.solution), rng)
        rating = rate(givens, ceiling)
        if rating == puzzle.rating:
            return GradedPuzzle(givens, solution, rating)
        if rating is not None:
            fallback = GradedPuzzle(givens, solution, rating)
    return fallback


def transformed(grids: tuple[Grid, ...], rng: random.Random) -> list[Grid]:
    """The grids under one random shuffle."""
    rows, columns = _line_order(rng), _line_order(rng)
    row_step, column_step = rng.choice([(9, 1), (1, 9)])
    cells = [row * row_step + column * column_step for row in rows for column in columns]
    digits = random_relabelling(rng)
    return ["".join(grid[cell] for cell in cells).translate(digits) for grid in grids]


def _line_order(rng: random.Random) -> list[int]:
    """An order of nine lines that keeps each band together, and opposite lines opposite."""
    first_band = rng.sample(rng.choice([(0, 1, 2), (6, 7, 8)]), 3)
    first_half = [*first_band, rng.choice([3, 5])]
    return [*first_half, 4, *(8 - line for line in reversed(first_half))]
