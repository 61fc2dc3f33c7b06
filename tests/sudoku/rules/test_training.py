import json
import random
from io import StringIO

import pytest
from django.core.management import call_command

from sudoku.rules.grader import next_step
from sudoku.rules.grid import CELLS, Candidate
from sudoku.rules.solver import solutions
from sudoku.rules.steps import Technique
from sudoku.rules.techniques import FINDERS
from sudoku.rules.training.families import Family, family_of, techniques_of
from sudoku.rules.training.instances import JUDGED, instances, judge
from sudoku.rules.training.positions import Situation, disguised, places_digit, search
from sudoku.services.teaching.explanations import explained
from sudoku.services.trainer.stock import SEED


def effects(steps):
    return {c for step in steps for c in ([step.placement] if step.placement else step.removals)}


def assert_is_a_fair_exercise(situation, technique):
    state = situation.state
    [solution] = solutions(situation.board)
    truth = {Candidate(cell, int(solution[cell])) for cell in CELLS}
    assert truth.isdisjoint(situation.removed)

    first = next_step(state)
    assert first.technique is technique
    for find, techniques in FINDERS.items():
        if min(t.rating for t in techniques) < first.rating and (other := find(state)):
            assert other.rating >= first.rating

    steps = instances(state, technique)
    assert effects([first]) <= effects(steps)
    # The page takes only what the exercise asks for.
    assert any(bool(step.placement) == places_digit(technique) for step in steps)
    for step in steps:
        assert step.technique is technique
        assert truth.isdisjoint(step.removals)
        assert step.placement in {None, *truth}
        whole = effects([step])
        for marks in (whole, *({mark} for mark in whole)):
            verdict = judge(steps, frozenset(marks), is_placement=bool(step.placement))
            assert verdict.is_correct
            assert marks <= effects([verdict.step])
        assert explained(situation.record(step))["reasoning"]

    for other in set(state.in_cells(CELLS)) - effects(steps):
        assert not judge(steps[:20], frozenset([other]), is_placement=other in truth).is_correct


def check_shuffles(technique, positions):
    rng = random.Random(technique.value)
    for original in map(Situation.parse, positions):
        shuffle = disguised(original, technique, rng)
        assert shuffle != original
        assert_is_a_fair_exercise(shuffle, technique)
        # A search that missed instances would miss different ones on a shuffled board.
        counts = {len(effects(instances(s.state, technique))) for s in (original, shuffle)}
        assert len(counts) == 1


@pytest.mark.parametrize("slug", SEED)
def test_an_exercise_needs_its_technique_and_accepts_each_instance(slug):
    check_shuffles(Technique(slug), SEED[slug][:1])


@pytest.mark.slow
@pytest.mark.parametrize("slug", SEED)
def test_so_does_every_position_that_a_site_starts_with(slug):
    check_shuffles(Technique(slug), SEED[slug][1:])
    for position in SEED[slug]:
        assert_is_a_fair_exercise(Situation.parse(position), Technique(slug))


def test_so_does_every_position_found_in_new_puzzles():
    rng = random.Random(7)
    found = [each for _ in range(6) for each in search(JUDGED, rng)]
    assert len({technique for technique, _ in found}) > 8
    for technique, situation in found:
        assert_is_a_fair_exercise(situation, technique)
        assert Situation.parse(str(situation)) == situation


def test_all_up_to_the_xyz_wing_are_practisable_and_so_is_every_family():
    missing = [t for t in Technique if t.rating <= 44 and t not in SEED]
    assert missing == [Technique.DIRECT_CLAIMING]
    assert all(set(techniques_of(family)) & SEED.keys() for family in Family)
    assert not set(Family) & set(Technique)


def test_only_chains_fall_into_the_last_family():
    for technique in techniques_of(Family.CHAINS):
        assert any(word in technique for word in ("chain", "cycle", "nishio"))
    assert family_of(Technique.NAKED_SINGLE) is Family.SINGLES


def test_one_wrong_mark_spoils_an_answer_and_is_named():
    state = Situation.parse(SEED["naked_pair"][0]).state
    steps = instances(state, Technique.NAKED_PAIR)
    wrong = min(set(state.in_cells(CELLS)) - effects(steps))

    verdict = judge(steps, frozenset([*steps[-1].removals, wrong]), is_placement=False)

    assert (verdict.is_correct, verdict.unproven) == (False, {wrong})
    assert set(steps[-1].removals) <= set(verdict.step.removals)
    assert judge(steps, frozenset(effects(steps)), is_placement=False).is_correct
    assert not judge(steps, frozenset(), is_placement=False).is_correct
    assert not judge(steps, frozenset(steps[0].removals[:1]), is_placement=True).is_correct


@pytest.mark.slow
def test_the_command_prints_positions_as_the_seed_holds_them():
    printed = StringIO()
    call_command("sudoku_seed_exercises", puzzles=2, stdout=printed, stderr=StringIO())
    found = json.loads(printed.getvalue())
    assert {"full_house", "xy_wing"} <= found.keys()
    for slug, positions in found.items():
        assert_is_a_fair_exercise(Situation.parse(positions[0]), Technique(slug))
