from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from extratores import bounds
from extratores.models import ExtractorType
from tests.extratores.samples import ROOT, refusal

SUPPLY = {"seconds": 3, "energy_income": 7, "energy_capacity": 100, "energy_stored": 0}


@pytest.mark.parametrize(
    ("controller", "income", "payback"),
    [
        ("human", "1.017", 50),
        ("easy", "0.5085", 99),
        ("medium", "0.7119", 71),
        ("hard", "1.017", 50),
    ],
)
def test_the_computer_earns_less_for_the_same_energy(api, start_plan, controller, income, payback):
    plan = api.patch(start_plan(api, 1), {"controller": controller}).json()

    [placement] = plan["placements"]
    assert (plan["income"], plan["energy"]) == (income, 3)
    assert (placement["income"], placement["payback_seconds"]) == ("1.017", payback)


def test_income_is_fixed_until_placed_again(api, start_plan, public_map):
    url = start_plan(api, 1)
    before = api.get(url).json()
    public_map.deposits.update(metal=199)
    ExtractorType.objects.update(rate="0.002", energy=9, metal_cost=1)

    assert api.get(url).json() == before
    again = api.post(f"{url}placements/{before['placements'][0]['id']}/place-again/").json()
    assert (again["sum"], again["income"], again["energy"]) == (1800, "3.600", 9)
    assert api.get(url).json()["placements"] == [again]


def test_a_placement_stays_when_it_cannot_be_placed_again(api, start_plan):
    url = start_plan(api, 1, 4)
    before = api.get(url).json()
    ExtractorType.objects.update(size=4)

    answer = api.post(f"{url}placements/{before['placements'][0]['id']}/place-again/")

    assert refusal(answer) == (409, "overlap")
    assert api.get(url).json() == before


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"x": 3, "y": 3}, (409, "overlap")),
        ({"x": 18}, (400, "invalid")),
        ({"x": 10**40}, (400, "invalid")),
        ({"x": "6"}, (400, "invalid")),
        ({"type": ["armmex"]}, (400, "invalid")),
        ({"type": "solar"}, (400, "invalid")),
    ],
)
def test_a_refused_placement_changes_nothing(api, start_plan, change, expected):
    url = start_plan(api, 1)

    answer = api.post(f"{url}placements/", {"type": "armmex", "x": 6, "y": 1} | change)

    assert refusal(answer) == expected
    assert api.get(url).json()["income"] == "1.017"


@pytest.mark.django_db(transaction=True)
def test_parallel_placements_that_overlap_give_one(make_api, player, start_plan):
    clients = [make_api(player) for _ in range(6)]
    url = start_plan(clients[0])

    def place(client, number):
        try:
            spot = {"type": "armmex", "x": number % 3, "y": 0}
            return client.post(f"{url}placements/", spot).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(place, clients, range(6))) == [201] + [409] * 5


def test_a_plan_is_out_of_everyone_elses_reach(api, stranger_api, guest_api, start_plan):
    url = start_plan(api, 1)
    plan = api.get(url).json()
    placement = f"placements/{plan['placements'][0]['id']}/"

    for other in [stranger_api, guest_api]:
        assert other.get(f"{ROOT}plans/").json()["results"] == []
        answers = [
            other.get(url),
            other.patch(url, {"name": "x"}),
            other.delete(url),
            other.post(f"{url}simulate/", SUPPLY),
            other.post(f"{url}placements/", {"type": "armmex", "x": 6, "y": 1}),
            other.post(f"{url}{placement}place-again/"),
            other.delete(url + placement),
            other.delete(start_plan(other) + placement),
        ]
        assert {answer.status_code for answer in answers} == {404}
    assert api.get(url).json() == plan


def test_a_plan_stays_on_its_map(api, start_plan, public_map):
    url = start_plan(api)

    assert api.patch(url, {"map": public_map.pk, "name": "Outra"}).json()["name"] == "Outra"
    assert refusal(api.patch(url, {"map": "0" * 32})) == (400, "invalid")


def test_plans_and_placements_are_bounded(guest_api, start_plan, public_map, monkeypatch):
    monkeypatch.setattr(bounds, "PLANS_PER_GUEST", 1)
    monkeypatch.setattr(bounds, "PLACEMENTS_PER_PLAN", 1)
    url = start_plan(guest_api, 1)

    plan = guest_api.post(f"{ROOT}plans/", {"map": public_map.pk, "name": "x"})
    placement = guest_api.post(f"{url}placements/", {"type": "armmex", "x": 6, "y": 1})

    assert refusal(plan) == refusal(placement) == (409, "limit_reached")


def test_listing_takes_no_query_per_plan(guest_api, start_plan, django_assert_max_num_queries):
    for _ in range(3):
        start_plan(guest_api, 1, 6, 11)

    with django_assert_max_num_queries(3):
        assert len(guest_api.get(f"{ROOT}plans/").json()["results"]) == 3


def test_extractors_yield_only_when_paid(api, start_plan):
    url = start_plan(api, 1, 6, 11)

    assert api.post(f"{url}simulate/", SUPPLY).json() == {
        "metal": "7.119",
        "metal_lost": "2.034",
        "unpaid_seconds": 2,
        "timeline": [
            {"metal": "2.034", "energy": 1, "unpaid": 1},
            {"metal": "4.068", "energy": 2, "unpaid": 1},
            {"metal": "7.119", "energy": 0, "unpaid": 0},
        ],
    }
    api.patch(url, {"controller": "medium"})
    assert api.post(f"{url}simulate/", SUPPLY).json()["metal"] == "4.9833"


@pytest.mark.parametrize(
    "change", [{"seconds": 0}, {"seconds": 4}, {"energy_stored": 101}, {"energy_income": 1.5}]
)
def test_a_simulation_out_of_bounds_is_refused(api, start_plan, monkeypatch, change):
    monkeypatch.setattr(bounds, "SIMULATION_WORK", 6)

    answer = api.post(f"{start_plan(api, 1, 6)}simulate/", SUPPLY | change)

    assert (answer.status_code, answer.json()["errors"].keys()) == (400, change.keys())
