import random

import pytest

from sudoku.rules import symmetry
from sudoku.rules.generator import GradedPuzzle
from sudoku.rules.grader import rate
from sudoku.rules.grid import count_givens
from sudoku.rules.symmetry import shuffled
from tests.sudoku.rules.puzzles import PRESETS, generated, plain_solutions


@pytest.mark.parametrize("preset", PRESETS)
def test_a_shuffled_puzzle_looks_new_and_is_as_hard(preset):
    rng = random.Random(1)
    for puzzle in generated(preset, 10):
        twin = shuffled(puzzle, rng)
        assert twin.givens != puzzle.givens
        assert plain_solutions(twin.givens) == [twin.solution]
        assert twin.rating == rate(twin.givens) == puzzle.rating
        assert count_givens(twin.givens) == count_givens(puzzle.givens)
        blanks = [digit == "0" for digit in twin.givens]
        assert blanks == blanks[::-1]


def test_both_the_cells_and_the_digits_move():
    rng = random.Random(1)
    twins = [shuffled(generated("facil", 1)[0], rng) for _ in range(30)]
    assert len({tuple(digit == "0" for digit in twin.givens) for twin in twins}) > 20
    # The centre never moves, so only relabelling changes its digit.
    assert len({twin.solution[40] for twin in twins}) > 5


def test_the_rating_is_the_shuffled_puzzles_own():
    puzzle = generated("facil", 1)[0]
    assert shuffled(GradedPuzzle(puzzle.givens, puzzle.solution, 44), random.Random(1)).rating == 12


def test_the_puzzle_comes_back_unchanged_if_no_shuffle_can_be_rated(monkeypatch):
    puzzle = generated("facil", 1)[0]
    monkeypatch.setattr(symmetry, "rate", lambda grid, ceiling: None)
    assert shuffled(puzzle, random.Random(1)) == puzzle
