import random

import pytest

from sudoku.rules.candidates import Candidates
from sudoku.rules.grader import MAX_RATING, RATINGS, next_step, rate, solve_steps
from sudoku.rules.solver import solutions
from sudoku.rules.steps import Technique
from sudoku.rules.techniques import FINDERS
from tests.sudoku.rules.puzzles import (
    PRESETS,
    SOLVED,
    assert_sound,
    blanked,
    generated,
    reference_lines,
)

BASIC = [find for find, techniques in FINDERS.items() if techniques[0].rating < 45]
QUICK = [find for find, techniques in FINDERS.items() if techniques[0].rating < 75]


def test_the_scale():
    assert sorted(RATINGS) == [
        *(10, 12, 15, 17, 19, 20, 23, 25, 26, 28),
        *(30, 32, 34, 36, 38, 40, 41, 42, 43, 44),
        *range(45, 106),
    ]
    assert MAX_RATING == 105


def test_a_full_grid_needs_no_step():
    assert (rate(SOLVED), solve_steps(SOLVED)) == (0, [])


def test_a_missing_row_is_nine_full_houses():
    grid = blanked(SOLVED, range(9))
    assert rate(grid) == 10
    assert [step.technique for step in solve_steps(grid)] == ["full_house"] * 9


@pytest.mark.parametrize(
    "grid",
    [
        pytest.param("0" * 81, id="many solutions"),
        pytest.param("11" + "0" * 79, id="clash"),
        pytest.param("123456780" + "000000009" + "0" * 63, id="no solution"),
    ],
)
def test_a_grid_that_is_no_puzzle_has_no_rating(grid):
    assert rate(grid) is None


def test_clashing_givens_have_no_steps():
    with pytest.raises(ValueError, match="repeats a digit"):
        solve_steps("11" + "0" * 79)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_ceiling_admits_its_own_rating_and_no_higher(preset):
    for puzzle in generated(preset, 15):
        assert rate(puzzle.givens, ceiling=puzzle.rating) == puzzle.rating
        assert rate(puzzle.givens, ceiling=puzzle.rating - 1) is None


def test_no_technique_is_ever_wrong_on_a_part_filled_board():
    rng = random.Random(1)
    used = set()
    for puzzle in generated("dificil", 25) + generated("especialista", 25):
        played = rng.sample(range(81), rng.randrange(12))
        blanks = {cell for cell in range(81) if puzzle.givens[cell] == "0" and cell not in played}
        state = Candidates.of(blanked(puzzle.solution, blanks))
        # A random choice among all that apply reaches positions that the grader's order does not.
        while steps := [step for find in BASIC if (step := find(state))]:
            present = set(state.in_cells(range(81)))
            for step in steps:
                assert_sound(step, puzzle.solution)
                assert set(step.pattern + step.removals) <= present
                used.add(step.technique)
            state = state.after(rng.choice(steps))
    assert used == {technique for technique in Technique if technique.rating < 45}


def test_no_advanced_technique_is_wrong_on_a_part_filled_board():
    rng = random.Random(1)
    used = set()
    for puzzle in generated("diabolico", 20):
        blanks = {cell for cell in range(81) if puzzle.givens[cell] == "0"}
        state = Candidates.of(blanked(puzzle.solution, blanks - set(rng.sample(range(81), 3))))
        while first := next_step(state, QUICK):
            for find in QUICK if first.removals else ():
                if step := find(state):
                    assert_sound(step, puzzle.solution)
                    used.add(step.technique)
            state = state.after(first)
    assert used >= {"unique_loop_1", "three_strong_links", "wxyz_wing", "forcing_chain"}


def test_uniqueness_is_not_assumed_of_a_grid_with_several_solutions():
    for puzzle in generated("diabolico", 10):
        givens = [cell for cell in range(81) if puzzle.givens[cell] != "0"]
        grid = blanked(puzzle.givens, {givens[0], givens[-1]})
        several = solutions(grid, limit=20)
        assert len(several) > 1
        assert rate(grid) is None
        for step in solve_steps(grid, ceiling=84):
            for solution in several:
                assert_sound(step, solution)


@pytest.mark.parametrize("part", range(4))
def test_published_ratings_are_matched_by_sound_steps(reference_data, part):
    misses = []
    for grid, rating in reference_lines(reference_data, "rated.txt")[part::4]:
        if (published := int(rating.replace(".", ""))) > 74:
            continue
        (solution,) = solutions(grid)
        steps = solve_steps(grid)
        for step in steps:
            assert_sound(step, solution)
        finished = sum(bool(step.placement) for step in steps) == grid.count("0")
        ours = max(step.rating for step in steps) if finished else None
        if ours != published:
            misses.append((published, ours))
    # The one known difference, which docs/sudoku-grading.md reports.
    assert misses in ([], [(55, 56)])
