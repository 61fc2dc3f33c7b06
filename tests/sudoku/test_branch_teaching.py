"""The words for steps from 7.5 up."""

import json

import pytest
from django.utils import translation

from sudoku.rules.grid import Candidate
from sudoku.rules.hints import next_hint
from sudoku.rules.step_records import BEYOND_TECHNIQUES, bare_record
from sudoku.rules.steps import Technique
from sudoku.serializers.steps import StepSerializer
from sudoku.services.teaching.examples import example
from sudoku.services.teaching.explanations import explained, explained_hint
from tests.sudoku.known import SOLUTION


@pytest.fixture(autouse=True)
def _in_english():
    with translation.override("en"):
        yield


def test_each_case_is_told_from_its_supposition_to_the_shared_end():
    step = explained(example(Technique.CELL_FORCING_CHAIN))
    (removed,) = step["removals"]

    assert json.loads(json.dumps(step)) == StepSerializer(step).data
    assert len(step["branches"]) == 3
    for branch in step["branches"]:
        first, *_, last = branch["nodes"]
        assert first["text"] == f"Suppose {branch['title']}."
        assert (last["cell"], last["value"], last["on"]) == (*removed.values(), False)
        assert " ".join(node["text"] for node in branch["nodes"]) in step["explanation"]
    assert step["conclusion"].startswith("In every case, ")


def test_a_contradiction_ends_with_its_clash():
    step = explained(example(Technique.NISHIO))

    assert len(step["branches"]) == 1
    assert "and not be, so the supposition was wrong. So rule out" in step["conclusion"]


def test_a_pattern_inside_a_branch_is_named():
    step = explained(example(Technique.DYNAMIC_CHAIN_PLUS))
    node = next(n for branch in step["branches"] for n in branch["nodes"] if n["pattern"])

    assert node["text"].startswith(("Pointing: ", "Claiming: ", "Hidden pair: ", "Naked pair: "))


def test_a_triplet_names_the_cell_that_each_case_would_empty():
    step = explained(example(Technique.ALIGNED_TRIPLET_EXCLUSION))
    cases = [part["text"] for part in step["reasoning"] if part["kind"] == "case"]

    assert cases
    assert all("which leaves nothing for r" in case for case in cases)


def test_a_hint_is_named_after_its_hardest_step_from_ten_up_too():
    steps = [
        example(Technique.DYNAMIC_CHAIN) | {"rating": "9.2"},
        example(Technique.DYNAMIC_CHAIN_PLUS) | {"rating": "10.1"},
        example(Technique.FULL_HOUSE),
    ]
    assert explained_hint({"steps": steps})["technique"] == "dynamic_chain_plus"


def test_only_a_digit_offered_after_every_technique_claims_to_need_nested_chains():
    blank = "0" * 81
    (offered,) = next_hint(blank, blank, SOLUTION)["steps"]
    stored_long_ago = bare_record(BEYOND_TECHNIQUES, blank, Candidate(0, 1))

    assert "9.5 or more" in explained(offered)["explanation"]
    assert "9.5" not in explained(stored_long_ago)["explanation"]
