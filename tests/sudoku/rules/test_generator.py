import random

import pytest

from sudoku.rules.generator import Difficulty, generate
from sudoku.rules.grader import solve_steps
from sudoku.rules.grid import count_givens
from tests.sudoku.rules.puzzles import PRESETS, generated, plain_solutions


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hundred_puzzles_fit_their_preset(preset):
    difficulty, puzzles = PRESETS[preset], generated(preset, 100)
    assert len({puzzle.solution for puzzle in puzzles}) == 100
    for puzzle in puzzles:
        assert plain_solutions(puzzle.givens) == [puzzle.solution]
        assert puzzle.rating == max(step.rating for step in solve_steps(puzzle.givens))
        assert difficulty.min_rating <= puzzle.rating <= difficulty.max_rating
        assert count_givens(puzzle.givens) >= difficulty.min_givens
        blanks = [digit == "0" for digit in puzzle.givens]
        assert blanks == blanks[::-1]


def test_easy_puzzles_stay_close_to_their_floor():
    assert max(count_givens(puzzle.givens) for puzzle in generated("facil", 100)) <= 38


def test_a_seed_decides_the_puzzle():
    first, again, other = (generate(PRESETS["medio"], random.Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("rating", [10, 12, 15, 17, 23, 28, 44])
def test_a_range_of_one_rating_is_met(rating):
    assert generate(Difficulty(rating, rating, 17), random.Random(1)).rating == rating


@pytest.mark.parametrize(
    "difficulty",
    [
        pytest.param(Difficulty(13, 14, 17), id="no technique has such a rating"),
        pytest.param(Difficulty(23, 15, 17), id="range upside down"),
        pytest.param(Difficulty(36, 44, 75), id="too full to be hard"),
        pytest.param(Difficulty(0, 44, 81), id="nothing to fill"),
    ],
)
def test_an_impossible_difficulty_gives_none(difficulty):
    assert generate(difficulty, random.Random(1), attempts=20) is None
