import random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from extratores import bounds
from extratores.models import Plan
from extratores.rules.relief import MapData
from extratores.rules.terrain import Footprint, Patch, footprint_sum
from extratores.services import maps, sums
from tests.extratores.samples import ROOT, refusal, spot


def test_a_plan_starts_with_placements_and_takes_more_in_order(api, coast):
    body = {"map": coast.pk, "name": "A", "placements": [spot(32, 1, "armuwmex"), spot(1, 1)]}
    plan = api.post(f"{ROOT}plans/", body).json()
    more = {"placements": [spot(12, 1, "armmoho")]}

    answer = api.post(f"{ROOT}plans/{plan['id']}/placements/batch/", more)

    assert (plan["income"], answer.status_code, answer.json()["income"]) == ("2.034", 201, "2.334")
    assert [placed["x"] for placed in answer.json()["placements"]] == [32, 1, 12]


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (spot(3, 3), (409, "overlap")),
        (spot(8, 1), (409, "terrain")),
        (spot(38, 1), (400, "invalid")),
    ],
)
def test_one_bad_placement_is_named_and_none_is_kept(api, coast, start_plan, second, expected):
    url = start_plan(api, map=coast.pk)
    body = {"map": coast.pk, "name": "A", "placements": [spot(1, 1), second]}

    for answer in [api.post(f"{ROOT}plans/", body), api.post(f"{url}placements/batch/", body)]:
        assert refusal(answer) == expected
        assert f"Extractor 2, at ({second['x']}, {second['y']}): " in answer.json()["detail"]
    assert (Plan.objects.count(), api.get(url).json()["placements"]) == (1, [])


@pytest.mark.parametrize(
    "wrong", [None, "a", {}, [None], [[]], [{}], [spot(1, 1)] * 1001], ids=lambda v: str(v)[:9]
)
def test_a_batch_must_be_a_short_list_of_spots(api, start_plan, wrong):
    answer = api.post(f"{start_plan(api)}placements/batch/", {"placements": wrong})

    assert (*refusal(answer), list(answer.json()["errors"])) == (400, "invalid", ["placements"])


def test_too_long_a_list_is_told_what_a_plan_holds(api, public_map):
    body = {"map": public_map.pk, "name": "x", "placements": [spot(1, 1)] * 1001}

    errors = api.post(f"{ROOT}plans/", body).json()["errors"]

    assert errors == {"placements": ["A plan holds at most 1000 extractors."]}


def test_a_batch_respects_the_plan_s_owner_and_size(api, stranger_api, start_plan, monkeypatch):
    url = f"{start_plan(api, 1)}placements/batch/"
    body = {"placements": [spot(6, 1), spot(11, 1)]}
    monkeypatch.setattr(bounds, "PLACEMENTS_PER_PLAN", 2)

    assert refusal(api.post(url, body)) == (409, "limit_reached")
    assert stranger_api.post(url, body).status_code == 404


def test_a_longer_batch_makes_no_more_queries(api, coast, start_plan):
    def count(columns):
        url = f"{start_plan(api, map=coast.pk)}placements/batch/"
        body = {"placements": [spot(x, y) for x in columns for y in (1, 4)]}
        with CaptureQueriesContext(connection) as queries:
            assert api.post(url, body).status_code == 201
        return len([query for query in queries if '"extratores_' in query["sql"]])

    assert count([1, 4, 11, 14]) <= count([1])


def test_sums_in_bulk_equal_sums_one_by_one(db):
    pick = random.Random(4).randint
    sizes = [(pick(1, 9), pick(1, 9)) for _ in range(40)]
    deposits = [Patch(pick(0, 23 - w), pick(0, 17 - h), w, h, pick(0, 255)) for w, h in sizes]
    [map_] = maps.store_imported(None, [MapData("A", 23, 17, 3, deposits)])
    squares = [Footprint(x, y, n) for n in (3, 5) for x in range(24 - n) for y in range(18 - n)]

    assert sums.under(map_, squares) == [footprint_sum(each, 3, deposits) for each in squares]
