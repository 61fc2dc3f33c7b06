"""An id that is unknown or another player's is a 404 on every route, never a 500."""

from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from extratores.models import Placement
from tests.extratores.samples import ROOT, map_body, refusal, spot

AIM = "?type=armmex&x=1&y=1"
SEARCH = {"extractors": {"armmex": 1}}
SUPPLY = {"seconds": 1, "energy_income": 3, "energy_capacity": 0}
PAGES = ["", "rule/", "maps/", "maps/{}/edit/", "maps/{}/report/", "shared/{}/"]


@pytest.fixture(params=["unknown", "another player's"])
def ids(request, stranger_api, start_plan):
    """Of a map, a plan and a placement."""
    if request.param == "unknown":
        return uuid4(), uuid4(), uuid4()
    map_id = stranger_api.post(f"{ROOT}maps/", map_body()).json()["id"]
    start_plan(stranger_api, 1, map=map_id)
    return map_id, *Placement.objects.values_list("plan", "pk").get()


def test_the_api_finds_nothing(api, ids, start_plan, public_map):
    map_id, plan_id, placement_id = ids
    map_, plan, own_plan = f"{ROOT}maps/{map_id}/", f"{ROOT}plans/{plan_id}/", start_plan(api)
    placements = [f"{url}placements/{placement_id}/" for url in (plan, own_plan)]
    reads = ["", "export/", "deposits/", "relief/", "report/", f"income/{AIM}", f"site/{AIM}"]
    posts = {
        f"{map_}copy/": {},
        f"{map_}optimise/": SEARCH,
        f"{ROOT}maps/{public_map.pk}/optimise/": SEARCH | {"plan": plan_id},
        f"{ROOT}plans/": {"map": map_id, "name": "A"},
        f"{plan}simulate/": SUPPLY,
        f"{plan}share/": {},
        f"{plan}placements/": spot(6, 1),
        f"{plan}placements/batch/": {"placements": [spot(6, 1)]},
    } | {f"{url}place-again/": {} for url in placements}
    table = SimpleUploadedFile("a.csv", b"x,y,width,height,metal\n1,1,1,1,1")

    for answer in [
        *(api.get(map_ + route) for route in reads),
        *map(api.get, [plan, f"{plan}export/", f"{ROOT}shared-plans/{plan_id}/"]),
        *(api.post(url, body) for url, body in posts.items()),
        *(api.post(url, body, headers={"Idempotency-Key": "k"}) for url, body in posts.items()),
        api.post(f"{map_}deposits/", {"file": table}, "multipart"),
        *(api.patch(url, {"name": "B"}) for url in (map_, plan)),
        *map(api.delete, [map_, plan, f"{plan}share/", *placements]),
    ]:
        assert refusal(answer) == (404, "not_found"), answer.request


def test_the_pages_find_nothing(client, player, ids):
    client.force_login(player)

    for page in PAGES[3:]:
        assert client.get(f"/extratores/{page.format(ids[0])}").status_code == 404


def test_an_unknown_type_is_invalid(api, start_plan, public_map):
    map_, plan, wrong = f"{ROOT}maps/{public_map.pk}/", start_plan(api), spot(1, 1, "none")

    for answer in [
        api.get(f"{map_}income/", wrong),
        api.get(f"{map_}site/", wrong),
        api.get(f"{map_}report/?small=none"),
        api.post(f"{map_}optimise/", {"extractors": {"none": 1}}),
        api.post(f"{ROOT}plans/", {"map": public_map.pk, "name": "A", "placements": [wrong]}),
        api.post(f"{plan}placements/", wrong),
        api.post(f"{plan}placements/batch/", {"placements": [wrong]}),
    ]:
        assert refusal(answer) == (400, "invalid"), answer.request


def test_no_page_takes_a_post(client, public_map):
    for page in PAGES:
        assert client.post(f"/extratores/{page.format(public_map.pk)}").status_code == 405
