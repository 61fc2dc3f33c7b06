from decimal import Decimal

import pytest

from extratores import bounds
from extratores.jobs import process
from extratores.models import JobSlot
from extratores.rules.optimiser import Placed, Solution
from extratores.rules.relief import MapData, Relief, Start
from extratores.rules.terrain import Patch
from extratores.services import maps
from tests.extratores.jobs import sample_jobs
from tests.extratores.samples import ROOT, refusal

ONE = {"extractors": {"armmex": 1}}


def stored(*fields, player=None):
    return maps.store_imported(player, [MapData("Lua", *fields)])[0]


def optimise(client, map_, **body):
    return client.post(f"{ROOT}maps/{map_.pk}/optimise/", ONE | body)


def spots(response):
    return sorted((placed["x"], placed["y"]) for placed in response.json()["placements"])


def test_a_guest_gets_the_proven_best_where_greedy_fails(guest_api):
    map_ = stored(6, 3, 3, [Patch(1, 0, 3, 3, 112)])

    assert optimise(guest_api, map_, extractors={"armmex": 2, "armmoho": 0}).json() == {
        "placements": [
            {"type": "armmex", "x": 0, "y": 0, "sum": 690, "income": "0.690"},
            {"type": "armmex", "x": 3, "y": 0, "sum": 363, "income": "0.363"},
        ],
        "income": "1.053",
        "upper_bound": "1.053",
        "optimal": True,
    }
    assert not JobSlot.objects.exists()


def test_a_plan_keeps_its_placements(api, stranger_api, public_map, start_plan):
    plan = start_plan(api, 1, 11).split("/")[-2]

    assert spots(optimise(api, public_map, plan=plan)) == [(6, 1)]
    assert optimise(stranger_api, public_map, plan=plan).status_code == 404
    assert "another map" in optimise(api, stored(9, 9, 0), plan=plan).json()["detail"]


def test_an_answer_for_a_plan_always_fits_in_it(api, public_map, start_plan, monkeypatch):
    monkeypatch.setattr(bounds, "PLACEMENTS_PER_PLAN", 2)
    plan = start_plan(api, 1).split("/")[-2]

    too_many = optimise(api, public_map, plan=plan, extractors={"armmex": 2})

    assert refusal(too_many) == (400, "invalid")
    assert "at most 2 extractors. This one has room for 1 more" in too_many.json()["detail"]
    assert len(spots(optimise(api, public_map, plan=plan))) == 1


def test_a_radius_keeps_to_the_start(api):
    map_ = stored(40, 9, 0, [Patch(2, 2, 3, 3, 50), Patch(30, 2, 3, 3, 200)], [Start(1, 4, 4)])

    assert spots(optimise(api, map_, start=1, radius=8)) == [(2, 2)]


def test_terrain_counts_unless_it_is_ignored(api):
    sea = Relief(12, 12, 100, bytes(144), bytes(144))
    map_ = stored(12, 12, 0, [Patch(4, 4, 3, 3, 50)], [], sea)

    assert spots(optimise(api, map_)) == []
    assert spots(optimise(api, map_, ignore_terrain=True)) == [(4, 4)]


def test_a_solver_that_overruns_leaves_its_last_answer(api, public_map, monkeypatch):
    last = Solution([Placed("armmex", 1, 1, 1000, Decimal(1))], Decimal(1), Decimal(2), False)
    run = process.run
    monkeypatch.setattr(process, "run", lambda *_, **__: run(sample_jobs.overrun, last, seconds=3))

    answer = optimise(api, public_map).json()

    assert (answer["income"], answer["upper_bound"], answer["optimal"]) == ("1.000", "2.000", False)


def test_no_answer_in_time_is_a_reason_to_retry(api, public_map, monkeypatch):
    monkeypatch.setattr("extratores.services.optimising.SECONDS", 0)

    assert refusal(optimise(api, public_map)) == (429, "throttled")


def test_a_private_map_is_its_owners_alone(stranger_api, player):
    map_ = stored(9, 9, 0, player=player)

    assert optimise(stranger_api, map_).status_code == 404
    assert stranger_api.get(f"{ROOT}maps/{map_.pk}/report/").status_code == 404


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"extractors": ["armmex"]}, "Give a count by type"),
        ({"extractors": {}}, "1 to 10000"),
        ({"extractors": {"armmex": 10**30}}, "1 to 10000"),
        ({"extractors": {"armmex": -1}}, "greater than or equal to 0"),
        ({"extractors": {"armmex": True}}, "valid integer"),
        ({"extractors": {"armcom": 1}}, "No such extractor type"),
        ({"start": 1}, "radius: Give both"),
        ({"start": 7, "radius": 9}, "no start position 7"),
    ],
)
def test_a_bad_question_names_the_cause(api, public_map, body, words):
    response = optimise(api, public_map, **body)

    assert refusal(response) == (400, "invalid")
    assert words in response.json()["detail"]
