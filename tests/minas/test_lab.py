from dataclasses import replace
from fractions import Fraction

import pytest

from minas.api.lab import FORECASTS, OutcomesView

STRATEGY = "/api/v1/minas/lab/strategy/"
OUTCOMES = "/api/v1/minas/lab/outcomes/"
TERMS = {"mines": 3, "cells": "4", "stake": 20, "rounds": 2}
ENGLISH = {"Accept-Language": "en"}


@pytest.mark.parametrize("target", ["1.1", "1,1", " 1,10 ", "11/10", "1.1x", "1,1 ×"])
def test_a_target_is_read_exactly_however_it_is_written(guest_api, target):
    advice = guest_api.get(STRATEGY, {"mines": 3, "target": target}).json()

    assert advice["target"] == "11/10"
    assert advice["best"] == {"cells": [16], "chance": "281/333", "multiplier": "32301/28100"}


def test_an_unreachable_target_has_no_best_and_names_the_highest(guest_api):
    advice = guest_api.get(STRATEGY, {"mines": 5, "target": "971.456"}).json()

    assert advice["best"] is None
    assert (advice["highest"]["multiplier"], advice["highest"]["chance"]) == (
        "194291/200",
        "2/2003",
    )


@pytest.mark.parametrize(
    "target", ["", "0", "0,0", "-2", "two", "1e999999999", "1/0", "1.2.3", "nan", "²", "9" * 41]
)
def test_a_bad_target_is_named(guest_api, target):
    response = guest_api.get(STRATEGY, {"mines": 3, "target": target})

    assert (response.status_code, list(response.json()["errors"])) == (400, ["target"])


def test_outcomes_are_exact_and_in_whole_coins(guest_api):
    assert guest_api.get(OUTCOMES, TERMS).json() == {
        "strategy": {"cells": [4], "chance": "28/37", "multiplier": "3589/2800"},
        "unplayed": [],
        "chance_ahead": "784/1369",
        "expected_profit": "-2176/1369",
        "outcomes": [
            {"wins": 0, "profit": -40, "chance": "81/1369"},
            {"wins": 1, "profit": -15, "chance": "504/1369"},
            {"wins": 2, "profit": 11, "chance": "784/1369"},
        ],
    }


def test_the_longest_forecast_adds_up(guest_api):
    answer = guest_api.get(OUTCOMES, {"mines": 5, "cells": "1", "stake": 100, "rounds": 200}).json()

    assert sum(Fraction(outcome["chance"]) for outcome in answer["outcomes"]) == 1
    # 3% of the stakes, and the fraction of a coin left unpaid.
    assert -601 < Fraction(answer["expected_profit"]) <= -600


def test_cells_after_an_automatic_cash_out_are_unplayed(guest_api):
    answer = guest_api.get(OUTCOMES, TERMS | {"mines": 5, "cells": "1,2,3,4,5,9,11,16,8,7"}).json()

    assert (answer["unplayed"], answer["strategy"]["multiplier"]) == ([8, 7], "194291/300")


@pytest.mark.parametrize(
    ("mines", "cells", "reason"),
    [
        (3, "1,2,3,4,6,8,9,10,14,15", "cell 15 is certainly a mine."),
        (5, "1,2,3,4,5,9,12,16", "cell 16 would pay over the limit of 1,000 times the stake."),
    ],
)
def test_a_refused_pick_is_explained(guest_api, mines, cells, reason):
    response = guest_api.get(OUTCOMES, TERMS | {"mines": mines, "cells": cells}, headers=ENGLISH)

    assert response.status_code == 400
    assert response.json()["errors"] == {"cells": [f"At its turn, {reason}"]}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("mines", 6),
        ("stake", 15),
        *(("rounds", rounds) for rounds in [0, 201, "1.5", ""]),
        *(("cells", cells) for cells in ["", " ", "4,4", "17", "4,,7"]),
    ],
)
def test_bad_terms_name_their_field(guest_api, field, value):
    response = guest_api.get(OUTCOMES, TERMS | {field: value})

    assert (response.status_code, list(response.json()["errors"])) == (400, [field])


def test_forecasts_are_limited(guest_api, monkeypatch, time_machine):
    time_machine.move_to(0, tick=False)
    monkeypatch.setitem(OutcomesView.limits, "get", replace(FORECASTS, per_address=1))

    assert [guest_api.get(OUTCOMES, TERMS).status_code for _ in range(2)] == [200, 429]
