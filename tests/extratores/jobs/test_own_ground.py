"""The optimiser within one start's ground, a draft's fairness, and the example with starts."""

import pytest

from extratores.models import Map
from extratores.rules.relief import Start
from extratores.rules.terrain import Patch
from extratores.services import four_shores, maps
from tests.extratores.samples import ROOT, deposit, refusal

ASKED = {"extractors": {"armmex": 99}, "horizon_seconds": 600}


@pytest.fixture
def url(player):
    """Wider than 256 cells, so that ground is held in squares. Column 150 is the border."""
    deposits = [Patch(x, y, 3, 3, 112) for x, y in [(20, 1), (148, 1), (149, 8), (150, 15)]]
    starts = [Start(1, 10, 9), Start(2, 290, 9)]
    map_ = maps.create(
        player=player,
        name="Faixa",
        width=300,
        height=20,
        surface_metal=3,
        deposits=deposits,
        starts=starts,
    )
    return f"{ROOT}maps/{map_.pk}/"


def test_a_start_gets_its_spot_on_the_border_and_none_beyond(api, url):
    best = api.post(f"{url}optimise/", ASKED | {"start": 1, "rivals": [2]}).json()

    assert sorted((spot["x"], spot["y"]) for spot in best["placements"]) == [(20, 1), (148, 1)]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"rivals": [2]}, "start"),
        ({"start": 3, "rivals": [2]}, "start"),
        ({"start": 1, "rivals": [3]}, "rivals"),
    ],
)
def test_a_missing_start_is_named(api, url, body, field):
    assert list(api.post(f"{url}optimise/", ASKED | body).json()["errors"]) == [field]


def test_a_draft_is_judged_and_not_stored(api, url):
    before = api.get(url).json()
    draft = {
        "surface_metal": 0,
        "deposits": [deposit(1, 1, width=12, height=12), deposit(60, 1)],
        "starts": [{"number": 4, "x": 5, "y": 5}, {"number": 5, "x": 60, "y": 5}],
    }

    found = api.post(f"{url}draft-fairness/", draft).json()

    assert [(share["starts"], share["spots"]) for share in found["shares"]] == [([4], 16), ([5], 1)]
    assert api.get(url).json() == before


@pytest.mark.parametrize(
    "draft", [{"deposits": [deposit(299, 0)]}, {"starts": [{"number": 1, "x": 0, "y": 20}]}]
)
def test_a_draft_must_fit_its_map(api, url, draft):
    assert refusal(api.post(f"{url}draft-fairness/", draft)) == (400, "invalid")


def test_the_example_is_fair_and_has_every_kind_of_spot(guest_api):
    example = Map.objects.get(name=four_shores.NAME)

    found = guest_api.get(f"{ROOT}maps/{example.pk}/fairness/").json()

    assert [share["spots"] for share in found["shares"]] == [8, 7, 8, 7]
    assert (found["contested"]["spots"], found["unreachable"]["spots"]) == (1, 4)
    assert found["verdict"] == "fair"
    assert {spot["type"] for spot in found["spots"]} == {"armmex", "armuwmex"}
