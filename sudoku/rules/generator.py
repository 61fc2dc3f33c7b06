"""Makes puzzles with one solution, half-turn symmetry and a rating in a given range."""

import random
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import and_

from sudoku.rules.constraints import AFTER_PLACING, BITS_OF, EMPTY_BOARD, Position
from sudoku.rules.grader import RATINGS, rate_position
from sudoku.rules.grid import BLANK, BOXES, CELLS, Candidate, Grid
from sudoku.rules.solver import completions, solutions
from sudoku.rules.steps import Technique

# About one grid in twenty yields the rarest preset, so it fails less than once in 10**20 searches.
DEFAULT_ATTEMPTS = 1000


@dataclass(frozen=True)
class Difficulty:
    """A range of ratings, in tenths with both ends included, and a floor on givens."""

    min_rating: int
    max_rating: int
    min_givens: int


@dataclass(frozen=True)
class GradedPuzzle:
    givens: Grid
    solution: Grid
    rating: int


@dataclass(frozen=True, slots=True)
class _Clue:
    """Givens that stay or go together: two opposite cells, or the centre."""

    givens: tuple[Candidate, ...]
    position: Position


def generate(
    difficulty: Difficulty, rng: random.Random, attempts: int = DEFAULT_ATTEMPTS
) -> GradedPuzzle | None:
    """A puzzle of that difficulty, or None if `attempts` random grids do not yield one."""
    if not any(difficulty.min_rating <= rating <= difficulty.max_rating for rating in RATINGS):
        return None
    for _ in range(attempts):
        solution = _random_solution(rng)
        clues = _clues(solution)
        rng.shuffle(clues)
        clues = _dig(clues, difficulty)
        rating = rate_position(_position(clues), difficulty.max_rating)
        if rating and rating >= difficulty.min_rating:
            return GradedPuzzle(_grid(clues), solution, rating)
    return None


def minimal_puzzle(rng: random.Random) -> Grid:
    """A puzzle with no given to spare, not rated. Without symmetry it tends to be harder."""
    givens = [Candidate(cell, int(digit)) for cell, digit in enumerate(_random_solution(rng))]
    clues = [_Clue((given,), AFTER_PLACING[given]) for given in givens]
    rng.shuffle(clues)
    return _grid(_dig(clues, Difficulty(0, max(RATINGS), 0)))


def random_relabelling(rng: random.Random) -> dict[int, int]:
    """A table for `str.translate` that shuffles the digits and leaves blanks alone."""
    return str.maketrans("123456789", "".join(rng.sample("123456789", 9)))


def _random_solution(rng: random.Random) -> Grid:
    """Fill the boxes of a diagonal, which do not see each other, and let the solver finish."""
    while True:
        digits = [BLANK] * len(CELLS)
        for box in BOXES[::4]:
            for cell, digit in zip(box.cells, rng.sample("123456789", 9), strict=True):
                digits[cell] = digit
        for solution in solutions("".join(digits), limit=1):
            # The solver tries low digits first, which a player could learn to count on.
            return solution.translate(random_relabelling(rng))


def _clues(solution: Grid) -> list[_Clue]:
    givens = [Candidate(cell, int(digit)) for cell, digit in enumerate(solution)]
    groups = [(givens[40],), *zip(givens[:40], givens[:40:-1], strict=True)]
    return [_Clue(g, AFTER_PLACING[g[0]] & AFTER_PLACING[g[-1]]) for g in groups]


def _dig(clues: list[_Clue], difficulty: Difficulty) -> list[_Clue]:
    """Drop each clue in turn, from the last, unless the puzzle or its floor needs it."""
    spare = sum(len(clue.givens) for clue in clues) - difficulty.min_givens
    untried = list(accumulate((clue.position for clue in clues), and_, initial=EMPTY_BOARD))
    kept: list[_Clue] = []
    kept_position = EMPTY_BOARD
    for index, clue in reversed(list(enumerate(clues))):
        rest = untried[index] & kept_position
        if len(clue.givens) <= spare and _can_drop(clue, rest, difficulty.max_rating):
            spare -= len(clue.givens)
        else:
            kept.append(clue)
            kept_position &= clue.position
    return kept


def _can_drop(clue: _Clue, rest: Position, ceiling: int) -> bool:
    # Rating by singles is cheap, proves the solution unique, and never overshoots an easy range.
    if ceiling <= Technique.HIDDEN_SINGLE_IN_LINE.rating:
        return rate_position(rest, ceiling) is not None
    return _is_implied(clue, rest)


def _is_implied(clue: _Clue, position: Position) -> bool:
    """Whether no solution of the position differs from the clue."""
    for given in clue.givens:
        if next(completions(position & ~BITS_OF[given]), None) is not None:
            return False
        position &= AFTER_PLACING[given]
    return True


def _position(clues: list[_Clue]) -> Position:
    return reduce(and_, (clue.position for clue in clues), EMPTY_BOARD)


def _grid(clues: list[_Clue]) -> Grid:
    digits = {cell: str(digit) for clue in clues for cell, digit in clue.givens}
    return "".join(digits.get(cell, BLANK) for cell in CELLS)
