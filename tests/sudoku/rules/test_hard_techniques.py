"""From 7.5 up. The benchmark checks every published rating, and these tests a sample."""

import random

import pytest

from sudoku.rules.candidates import Candidates
from sudoku.rules.generator import Difficulty, generate
from sudoku.rules.grader import grade, rate, solve_steps, steps_from
from sudoku.rules.grid import CELLS, Candidate
from sudoku.rules.solver import solutions
from sudoku.rules.steps import Technique
from sudoku.rules.techniques import aligned_triplets
from sudoku.rules.techniques.branching import proofs
from sudoku.rules.techniques.branching.network import Network
from sudoku.rules.techniques.branching.patterns import simple_patterns
from sudoku.rules.techniques.branching.trails import inferences
from tests.sudoku.rules.puzzles import assert_sound, hard_puzzles
from tests.sudoku.rules.test_deduction import check_branches, check_inference
from tests.sudoku.rules.test_techniques import drawn, written

# From our generator.
NEEDS_DYNAMIC = "034020008008400300170800000300000010500308004040000007000009042005004600400060180"
# Arto Inkala's puzzle of 2012.
NEEDS_NESTED = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"


def checked_rating(grid):
    (solution,) = solutions(grid)
    state, steps = Candidates.of(grid), solve_steps(grid)
    for step in steps:
        assert_sound(step, solution)
        if step.branches:
            check_branches(step, set(state.in_cells(CELLS)))
        state = state.after(step)
    return None if state.position else max(step.rating for step in steps)


def stalled(grid):
    state = Candidates.of(grid)
    for step in steps_from(state, 74):
        state = state.after(step)
    return state


@pytest.mark.parametrize(
    ("nodes", "rating"), [(6, 85), (7, 86), (26, 90), (27, 91), (34, 91), (35, 92), (131, 96)]
)
def test_length_adds_to_a_rating(nodes, rating):
    assert Technique.DYNAMIC_CHAIN.rating_at(nodes) == rating


def test_a_triplet_loses_the_candidate_that_would_empty_a_cell_either_way():
    state = drawn("11: 14", "12: 25", "13: 26", "21: 125", "22: 126", "23: 156")
    step = aligned_triplets.aligned_triplet_exclusion(state)

    assert (step.rating, step.aligned, written(*step.removals)) == (75, (0, 1, 2), "1@11")


def test_nishio_follows_one_digit_to_a_clash():
    state = drawn("5 in box2: 14 15 24", "5 in box3: 17 18 27")
    step = proofs.nishio(state)

    assert written(*step.removals) == "5@11"
    assert {inference.candidate.digit for inference in step.branches[0]} == {5}
    check_branches(step, set(state.in_cells(CELLS)))


def test_a_dynamic_puzzle_is_solved_by_proofs_that_hold():
    assert checked_rating(NEEDS_DYNAMIC) == 85


def test_a_ceiling_stops_the_hard_techniques():
    assert rate(NEEDS_DYNAMIC, ceiling=74) is None
    assert grade(NEEDS_DYNAMIC, ceiling=74).rating is None


def checked_patterns(state, assumed):
    """The kinds that the branches use. The last removal of each, in each, is checked."""
    candidates = state.in_cells(CELLS)
    network, used = Network(candidates, dynamic=True), set()
    for candidate, on in assumed:
        branch = network.follow(network.on_nodes[candidate] + (not on), simple_patterns)
        by_kind = {c[0].technique: n for n, c in branch.causes.items() if isinstance(c, tuple)}
        for technique, node in by_kind.items():
            *earlier, last = inferences(network, branch, node)
            check_inference(last, earlier, set(candidates))
            used.add(technique)
    return used


def test_a_pattern_follows_from_what_its_branch_has_ruled_out():
    state = stalled(NEEDS_DYNAMIC)
    used = checked_patterns(state, [(candidate, True) for candidate in state.in_cells(CELLS)])
    assert used == {"pointing", "claiming", "hidden_pair", "naked_pair"}


def test_a_branch_uses_the_x_wing_that_it_uncovers():
    state = drawn("5 in row1: 11 14 17", "5 in row4: 41 44")
    assert checked_patterns(state, [(Candidate(6, 5), False)]) == {"x_wing"}


def test_a_proof_with_patterns_holds():
    state = stalled(NEEDS_DYNAMIC)
    check_branches(proofs.dynamic_chain_plus(state), set(state.in_cells(CELLS)))


def test_a_few_published_ratings_are_matched(reference_data):
    for grid, rating in list(hard_puzzles(reference_data).items())[::60]:
        assert rate(grid) == rating


@pytest.mark.slow
def test_a_fifth_of_the_published_ratings_are_matched_by_proofs_that_hold(reference_data):
    for grid, rating in list(hard_puzzles(reference_data).items())[3::5]:
        assert checked_rating(grid) == rating, grid


@pytest.mark.slow
def test_what_needs_nested_chains_has_no_rating():
    assert checked_rating(NEEDS_NESTED) is None


@pytest.mark.slow
def test_a_range_above_the_plain_chains_is_generated():
    puzzle = generate(Difficulty(80, 84, 17), random.Random(15))
    assert 80 <= checked_rating(puzzle.givens) == puzzle.rating <= 84
