import json

import pytest
from django.utils import translation

from sudoku.rules.candidates import Candidates
from sudoku.rules.deduction import _premises, deduce
from sudoku.rules.grader import next_step
from sudoku.rules.solver import solutions
from sudoku.rules.steps import Technique
from sudoku.rules.techniques import FINDERS
from sudoku.teaching import hints
from sudoku.teaching.examples import POSITIONS, example
from sudoku.teaching.explanations import explained
from sudoku.teaching.lessons import LESSONS
from sudoku.teaching.serializers import StepHintSerializer

SOLUTION = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
GIVENS = "00" + SOLUTION[2:]


def hint(board, language="en"):
    stored = json.loads(json.dumps(hints.next_hint(GIVENS, board, SOLUTION)))
    with translation.override(language):
        return StepHintSerializer(hints.present(stored)).data


def test_a_hint_names_its_cell_digit_and_house_in_both_languages():
    assert hint(GIVENS)["explanation"] == (
        "Only r1c1 is empty in column 1, and only the 1 is missing. Put 1 in row 1, column 1."
    )
    assert hint(GIVENS, "pt-br")["explanation"] == (
        "Só L1C1 está vazia na coluna 1, e só falta o 1. Coloque 1 na linha 1, coluna 1."
    )


def test_a_wrong_digit_comes_first():
    found = hint("09" + SOLUTION[2:])
    assert (found["technique"], found["cell"], found["value"]) == ("wrong_digit", 2, 0)


def test_a_digit_is_offered_where_no_technique_applies():
    found = hints.present(hints.next_hint("0" * 81, "0" * 81, SOLUTION))
    assert (found["technique"], found["cell"], found["value"]) == ("beyond_techniques", 1, 1)


def test_every_technique_has_a_name_an_idea_and_a_reasoning():
    assert [t for t in Technique if not all(map(str, LESSONS.get(t, [""])))] == []


@pytest.mark.parametrize("technique", [t for ts in FINDERS.values() for t in ts])
def test_each_example_shows_its_technique(technique):
    step = example(technique)
    assert step["technique"] == technique
    for language in ("en", "pt-br"):
        with translation.override(language):
            words = explained(step)["explanation"]
        assert not any(gap in words for gap in ("  ", " .", " ,", "%")), words


def test_a_pruned_deduction_is_true_and_keeps_what_its_steps_rest_on():
    dropped = 0
    for grid in set(POSITIONS.values()):
        (solution,) = solutions(grid, limit=2)
        pruned = whole = Candidates.of(grid)
        for step in deduce(grid):
            while (taken := next_step(whole)).pattern != step.pattern or not (
                set(step.removals) <= set(taken.removals) and taken.placement == step.placement
            ):
                whole = whole.after(taken)
                dropped += 1
            for cell, digit in _premises(step):
                assert (digit in pruned.digits_at(cell)) == (digit in whole.digits_at(cell))
            assert all(solution[cell] != str(digit) for cell, digit in step.removals)
            if step.placement:
                assert solution[step.placement.cell] == str(step.placement.digit)
            pruned, whole = pruned.after(step), whole.after(taken)
    assert dropped


def test_an_unknown_technique_is_not_found(client, db):
    assert client.get("/sudoku/techniques/?show=luck").status_code == 404
