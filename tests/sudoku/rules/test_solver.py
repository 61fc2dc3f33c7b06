import random

import pytest

from sudoku.rules import solver
from sudoku.rules.solver import solutions
from tests.sudoku.rules.puzzles import (
    SOLVED,
    blanked,
    generated,
    plain_solutions,
    reference_lines,
)


def test_a_full_grid_is_its_own_solution():
    assert solutions(SOLVED) == [SOLVED]


@pytest.mark.parametrize("other_cell", [8, 72, 20], ids=["row", "column", "box"])
def test_clashing_givens_have_no_solution(other_cell):
    assert solutions(blanked("5" * 81, set(range(81)) - {0, other_cell})) == []


def test_a_full_grid_with_a_clash_has_no_solution():
    assert solutions("2" + SOLVED[1:]) == []


@pytest.mark.parametrize("limit", [0, 1, 2, 50])
def test_the_search_stops_at_the_limit(limit):
    found = solutions("0" * 81, limit)
    assert len(set(found)) == limit
    assert all(plain_solutions(grid) == [grid] for grid in found)


@pytest.mark.parametrize("grid", ["", "0" * 80, "0" * 82, "." * 81, "²" * 81, "0" * 80 + "\n"])
def test_anything_but_81_digits_is_refused(grid):
    with pytest.raises(ValueError, match="81 digits"):
        solutions(grid)


@pytest.mark.parametrize(
    ("grid", "count"),
    [
        pytest.param(
            "000100000000200000000300000123000000000000000000000000000001000000002000000003000",
            0,
            id="three digits for two cells of the middle box",
        ),
        pytest.param(
            "000002009000800000600000000000600800060080000009000000008000003000000900000000060",
            2,
            id="an early guess that takes 40,000 more to refute",
        ),
    ],
)
def test_a_sparse_grid_takes_few_guesses(monkeypatch, grid, count):
    guesses = []
    tightest = solver.tightest

    def counted(position):
        guesses.append(position)
        assert len(guesses) < 500
        return tightest(position)

    monkeypatch.setattr(solver, "tightest", counted)
    assert len(solutions(grid)) == count
    assert guesses


def test_it_finds_the_same_solutions_as_a_plain_solver():
    rng = random.Random(1)
    counts = set()
    for puzzle in generated("facil", 60):
        digits = list(blanked(puzzle.givens, rng.sample(range(81), 10)))
        digits[rng.randrange(81)] = rng.choice("0000123456789")
        grid = "".join(digits)
        expected = plain_solutions(grid)
        assert sorted(solutions(grid, limit=100_000)) == sorted(expected)
        counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


def test_it_agrees_with_the_published_solution_counts(reference_data):
    lines = reference_lines(reference_data, "solution_counts.txt")
    assert [len(solutions(grid, 1000)) for grid, _ in lines] == [int(count) for _, count in lines]


@pytest.mark.parametrize("name", ["17_clue.txt", "top95.txt"])
def test_published_hard_puzzles_have_one_solution(reference_data, name):
    assert {len(solutions(grid)) for (grid,) in reference_lines(reference_data, name)} == {1}
