import pytest

from extratores.models import Map, Placement, Plan
from site_config.api.models import IdempotencyKey
from tests.extratores.samples import ROOT, map_body

KEY = {"Idempotency-Key": "once"}
SPOT = {"type": "armmex", "x": 6, "y": 1}


def stored_ids():
    return [set(model.objects.values_list("pk")) for model in (Map, Plan, Placement)]


@pytest.mark.parametrize("route", ["map", "copy", "plan", "place", "batch", "again", "share"])
def test_a_repeated_post_gets_the_first_answer_and_stores_nothing(api, start_plan, coast, route):
    plan = start_plan(api, 1)
    url, body = {
        "map": (f"{ROOT}maps/", map_body()),
        "copy": (f"{ROOT}maps/{coast.pk}/copy/", {}),
        "plan": (f"{ROOT}plans/", {"map": coast.pk, "name": "B"}),
        "place": (f"{plan}placements/", SPOT),
        "batch": (f"{plan}placements/batch/", {"placements": [SPOT]}),
        "again": (f"{plan}placements/{Placement.objects.get().pk}/place-again/", {}),
        "share": (f"{plan}share/", {}),
    }[route]
    first = api.post(url, body, headers=KEY)
    api.delete(f"{plan}share/")
    before = stored_ids()

    again = api.post(url, body, headers=KEY)

    assert first.status_code == again.status_code == (200 if route == "share" else 201)
    assert again.json() == first.json()
    assert stored_ids() == before


def test_a_simulation_stores_no_key(api, start_plan):
    supply = {"seconds": 1, "energy_income": 3, "energy_capacity": 0}

    assert api.post(f"{start_plan(api, 1)}simulate/", supply, headers=KEY).status_code == 200
    assert not IdempotencyKey.objects.exists()
