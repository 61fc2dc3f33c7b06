import json

import pytest

from extratores.models import Map, Placement, Plan
from tests.extratores.samples import ROOT, map_body, refusal


@pytest.mark.parametrize(
    "wrong",
    [None, True, -1, 1.5, 10**400, "", "\0", "\ud800", [[]], {}],
    ids=lambda v: ascii(v)[:9],
)
def test_no_field_takes_a_value_of_the_wrong_kind(api, start_plan, public_map, wrong):
    plan = start_plan(api)
    supply = {"seconds": 1, "energy_income": 1, "energy_capacity": 1, "energy_stored": 1}
    bodies = {
        f"{ROOT}maps/": map_body(),
        f"{ROOT}plans/": {"map": str(public_map.pk), "name": "x", "controller": "easy"},
        f"{plan}placements/": {"type": "armmex", "x": 0, "y": 0},
        f"{plan}simulate/": supply,
    }

    for url, body in bodies.items():
        for field in body:
            answer = api.post(
                url, json.dumps(body | {field: wrong}), content_type="application/json"
            )
            assert refusal(answer) == (400, "invalid"), field
            assert list(answer.json()["errors"]) == [field]

    assert not Map.objects.exclude(owner=None).exists()
    assert (Plan.objects.count(), Placement.objects.count()) == (1, 0)
