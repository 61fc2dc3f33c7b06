import json
import re

import pytest
from django.utils import translation

from sudoku.rules import hints
from sudoku.rules.deduction import deduce
from sudoku.rules.grader import solve_steps
from sudoku.rules.step_records import record_steps
from sudoku.rules.steps import Technique
from sudoku.rules.techniques import FINDERS
from sudoku.serializers.steps import StepHintSerializer
from sudoku.services.teaching.examples import POSITIONS, example
from sudoku.services.teaching.explanations import explained, explained_hint
from sudoku.services.teaching.lessons import LESSONS
from sudoku.services.trainer.stock import SEED

SOLUTION = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
GIVENS = "00" + SOLUTION[2:]


def hint(board, language="en"):
    stored = json.loads(json.dumps(hints.next_hint(GIVENS, board, SOLUTION)))
    with translation.override(language):
        return explained_hint(stored)


def test_a_hint_has_the_shape_that_the_schema_gives():
    assert hint(GIVENS) == StepHintSerializer(hint(GIVENS)).data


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
    found = explained_hint(hints.next_hint("0" * 81, "0" * 81, SOLUTION))
    assert (found["technique"], found["cell"], found["value"]) == ("beyond_techniques", 1, 1)


def test_every_technique_has_a_name_an_idea_and_a_reasoning():
    assert [t for t in Technique if not all(map(str, LESSONS.get(t, [""])[:3]))] == []


@pytest.mark.parametrize("technique", [t for ts in FINDERS.values() for t in ts])
def test_each_example_shows_its_technique(technique):
    step = example(technique)
    assert step["technique"] == technique
    for language in ("en", "pt-br"):
        with translation.override(language):
            words = explained(step)["explanation"]
        assert not any(gap in words for gap in ("  ", " .", " ,", "%")), words


@pytest.mark.parametrize(
    "technique", [Technique.SKYSCRAPER, Technique.Y_CYCLE, Technique.FORCING_CHAIN]
)
def test_a_chain_is_told_link_by_link(technique):
    step = explained(example(technique))
    links = step["links"]
    assert [link["end"] for link in links[:-1]] == [link["start"] for link in links[1:]]
    assert step["explanation"].count(" ".join(link["explanation"] for link in links)) == 1


def test_a_deduction_leaves_out_eliminations_that_its_digit_does_not_need():
    def taken(grid):
        return 1 + next(n for n, step in enumerate(solve_steps(grid)) if step.placement)

    assert any(len(deduce(grid)) < taken(grid) for grid in POSITIONS.values())


@pytest.mark.parametrize(
    ("technique", "words"),
    [
        (Technique.UNIQUE_LOOP_1, "So rule out 4 and 6 in r1c4."),
        (
            Technique.GROUPED_TURBOT_FISH,
            "not in r1c1 or r1c2. Then: The 6 goes in r3c1, r3c2 or r3c3: it has nowhere else in",
        ),
        (Technique.BUG_4, "in column 6, so one of them takes it. The other must be the way out"),
        (Technique.NAKED_SINGLE, "by its row, column and box."),
    ],
)
def test_an_example_is_put_in_words(technique, words):
    with translation.override("en"):
        assert words in explained(example(technique))["explanation"]


def test_a_naked_single_that_needs_eliminations_does_not_credit_the_digits_around_it():
    single = example(Technique.NAKED_SINGLE)
    step = single | {"reasons": single["reasons"][:7]}
    with translation.override("en"):
        assert explained(step)["explanation"].startswith("After the earlier steps, ")


def test_an_unknown_technique_is_not_found(client, db):
    assert client.get("/sudoku/techniques/?show=luck").status_code == 404


@pytest.mark.parametrize("technique", [t for t in Technique if t.rating <= 25])
def test_a_single_keeps_its_digit_back_until_the_conclusion(technique):
    with translation.override("en"):
        step = explained(example(technique))
    before = " ".join([step["look"], *(part["text"] for part in step["reasoning"])])
    digits = re.sub(r"r\dc\d|(row|column|box) \d|from 1 to 9", "", before)
    assert str(step["placement"]["value"]) not in digits
    assert f"Put {step['placement']['value']} in" in step["conclusion"]


def test_a_step_has_its_usual_english_name_in_portuguese_too():
    with translation.override("pt-br"):
        step = explained(example(Technique.FULL_HOUSE))
    assert (step["name"], step["english_name"]) == ("Última casa vazia", "Full house")


def test_an_xy_wing_names_its_pivot_and_pincers_and_walks_both_cases():
    with translation.override("en"):
        step = explained(example(Technique.XY_WING))
    assert step["roles"] == [
        {"name": "Pivot", "cells": [67]},
        {"name": "Pincers", "cells": [31, 59]},
    ]
    assert [part["text"] for part in step["reasoning"] if part["kind"] == "case"] == [
        "If the pivot is 8, the pincer r4c4 loses its 8 and must be 6.",
        "If the pivot is 1, the pincer r7c5 loses its 1 and must be 6.",
    ]


@pytest.mark.parametrize("slug", [slug for slug in SEED if Technique(slug).rating < 65])
def test_a_hint_that_dropped_the_eliminations_it_does_not_need_is_still_told(slug):
    board = SEED[slug][0].split()[0]
    for record in record_steps(board, deduce(board)):
        with translation.override("pt-br"):
            words = explained(record)["explanation"]
        assert not any(gap in words for gap in ("  ", " .", " ,", "%")), words


def test_the_example_of_an_xy_cycle_is_no_naked_pair():
    links = example(Technique.Y_CYCLE)["links"]

    assert len({mark["cell"] for link in links for mark in link["start"]}) >= 4
