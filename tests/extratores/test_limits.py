from dataclasses import replace

import pytest

from extratores.api.maps import MapViewSet
from extratores.api.plans import PlanViewSet
from extratores.models import Plan
from tests.extratores.samples import ROOT, map_body, refusal

SUPPLY = {"seconds": 1, "energy_income": 3, "energy_capacity": 0}


@pytest.fixture(autouse=True)
def _allow_one_a_player_and_two_an_address(monkeypatch, time_machine):
    time_machine.move_to(0, tick=False)
    for view in [MapViewSet, PlanViewSet]:
        for action, limit in view.limits.items():
            monkeypatch.setitem(view.limits, action, replace(limit, per_player=1, per_address=2))


def test_making_and_editing_maps_share_a_limit_for_each_player(api, stranger_api, time_machine):
    url = f"{ROOT}maps/{api.post(f'{ROOT}maps/', map_body()).json()['id']}/"

    for answer in [api.post(f"{ROOT}maps/", map_body()), api.patch(url, {"name": "Marte"})]:
        assert (*refusal(answer), answer["Retry-After"]) == (429, "throttled", "600")
    assert api.get(url).json()["name"] == "Lua"
    assert stranger_api.post(f"{ROOT}maps/", map_body()).status_code == 201
    time_machine.shift(600)
    assert api.patch(url, {"name": "Marte"}).status_code == 200


def test_guests_at_one_address_share_a_limit_on_new_plans(make_api, api, public_map):
    clients = [make_api(), make_api(), make_api(), api, api]

    answers = [each.post(f"{ROOT}plans/", {"map": public_map.pk, "name": "A"}) for each in clients]

    assert [answer.status_code for answer in answers] == [201, 201, 429, 201, 429]
    assert Plan.objects.count() == 3


def test_simulations_are_limited_and_placing_is_not(api, start_plan):
    url = start_plan(api, 1, 6, 11)

    first, second = [api.post(f"{url}simulate/", SUPPLY) for _ in range(2)]

    assert first.json()["metal"] == "1.017"
    assert (*refusal(second), second["Retry-After"]) == (429, "throttled", "60")
