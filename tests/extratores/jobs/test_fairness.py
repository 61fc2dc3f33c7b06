from unittest.mock import Mock

import pytest

from extratores import bounds
from extratores.jobs import process
from extratores.rules.relief import MapData, Start
from extratores.services import maps
from tests.extratores.samples import ROOT


def test_fairness_is_worked_out_once_for_the_teams_asked(guest_api, coast, monkeypatch):
    monkeypatch.setattr(process, "run", run := Mock(wraps=process.run))
    url = f"{ROOT}maps/{coast.pk}/fairness/?teams=2,1&side=core"

    found = guest_api.get(url).json()

    assert [(share["starts"], share["spots"], share["income"]) for share in found["shares"]] == [
        ([2], 0, "0.000"),
        ([1], 1, "1.017"),
    ]
    assert (found["verdict"], found["gap"]) == ("unfair", "1.000")
    assert [(spot["type"], spot["standing"], spot["distance"]) for spot in found["spots"]] == [
        ("cormex", "owned", "2.800"),
        ("coruwmex", "unreachable", None),
    ]
    assert guest_api.get(url).json() == found
    assert run.call_count == 1


@pytest.mark.parametrize(
    "query",
    ["teams=1,3", "teams=1-1", "teams=1,,2", "teams=a", "horizon_seconds=0", "side=zerg"],
)
def test_a_bad_value_is_named(guest_api, coast, query):
    answer = guest_api.get(f"{ROOT}maps/{coast.pk}/fairness/?{query}")

    assert (answer.status_code, list(answer.json()["errors"])) == (400, [query.split("=")[0]])


def test_a_horizon_leaves_bare_ground_alone(guest_api, public_map):
    body = {"extractors": {"armmex": 10}, "horizon_seconds": 600}

    best = guest_api.post(f"{ROOT}maps/{public_map.pk}/optimise/", body).json()

    assert [placed["x"] for placed in best["placements"]] == [1, 6, 11]
    assert (best["income"], best["net"], best["optimal"]) == ("3.051", "1680.600", True)


def test_too_many_starts_are_refused_and_fewer_may_play(guest_api, monkeypatch):
    monkeypatch.setattr(bounds, "WALKED_CELLS", 2 * 20 * 20)
    starts = [Start(number, 5 * number, 5) for number in (1, 2, 3)]
    [map_] = maps.store_imported(None, [MapData("Cheio", 20, 20, 3, [], starts)])
    url = f"{ROOT}maps/{map_.pk}/fairness/"

    refused = guest_api.get(url)

    assert refused.status_code == 400
    assert "at most 2 starts" in refused.json()["errors"]["teams"][0]
    assert [duel["starts"] for duel in guest_api.get(f"{url}?teams=1,3").json()["duels"]] == [
        [1, 3]
    ]
    body = {"extractors": {"armmex": 1}, "start": 1, "rivals": [2, 3]}
    assert list(guest_api.post(f"{ROOT}maps/{map_.pk}/optimise/", body).json()["errors"]) == [
        "rivals"
    ]
