from decimal import Decimal
from unittest.mock import Mock

import pytest

from extratores.jobs import process
from extratores.models import Commander, ExtractorType, Map
from extratores.services import maps, openings, sides
from tests.extratores.samples import ROOT, spot
from tests.extratores.test_opening_rules import CHECK

SOLAR = {"type": "solar"}


@pytest.fixture
def check_map(db):
    return maps.store_imported(None, [CHECK])[0]


@pytest.fixture
def jobs(monkeypatch):
    monkeypatch.setattr(process, "run", run := Mock(wraps=process.run))
    return run


def ask(client, map_, **body):
    return client.post(f"{ROOT}maps/{map_.pk}/opening/", {"start": 1, "side": "arm"} | body)


def test_the_best_opening_is_found_once_and_plays_back_without_a_job(
    guest_api, check_map, jobs, monkeypatch
):
    # A busy machine must not decide whether there is a proof.
    monkeypatch.setattr(openings, "SEARCH_SECONDS", 14)

    best = ask(guest_api, check_map, stores=300).json()

    assert (best["extracted"], best["spent"], best["optimal"]) == ("1703.808", "395.000", True)
    assert [step["finished_at"] for step in best["steps"]] == [19, 32, 44, 57, 74, 89]
    assert [(step["type"], step["x"], step["route"]) for step in best["steps"][:2]] == [
        ("solar", None, []),
        ("armmex", 20, [[8, 8], [21, 21]]),
    ]
    assert (len(best["timeline"]), best["timeline"][-1]["extracted"]) == (300, "1703.808")
    assert ask(guest_api, check_map, stores=300).json() == best
    again = ask(guest_api, check_map, stores=300, steps=best["steps"]).json()
    assert again == best | {"optimal": False, "nearest_first": None, "spots": None}
    assert jobs.call_count == 1


def test_core_is_slower_and_a_step_past_the_end_is_unfinished(guest_api, check_map):
    steps = [spot(20, 20, "cormex"), SOLAR]

    played = ask(guest_api, check_map, side="core", seconds=20, steps=steps).json()

    assert [(step["walk_seconds"], step["finished_at"]) for step in played["steps"]] == [
        (8, 15),
        (0, None),
    ]
    assert (played["extracted"], played["spent"]) == ("10.080", "51.000")


def test_staffs_figures_count_at_once(guest_api, check_map):
    Commander.objects.filter(side="arm").update(speed=Decimal(300))
    ExtractorType.objects.filter(slug="armmex").update(build_time=301)

    [step] = ask(guest_api, check_map, steps=[spot(20, 20)]).json()["steps"]

    assert (step["walk_seconds"], step["finished_at"]) == (1, 3)


def test_a_site_from_before_gets_the_stock_figures_but_keeps_its_own(db):
    Commander.objects.all().delete()
    ExtractorType.objects.update(energy_cost=None, build_time=None)
    ExtractorType.objects.filter(slug="cormex").update(energy_cost=7)

    sides.load_stock()

    costs = dict(ExtractorType.objects.values_list("slug", "energy_cost"))
    assert (costs["armmex"], costs["coruwmex"], costs["cormex"]) == (521, 2219, 7)
    assert [each.speed for each in Commander.objects.all()] == [36, Decimal("32.1")]


def test_a_side_needs_an_extractor_with_figures(guest_api, check_map):
    ExtractorType.objects.update(build_time=None)

    assert "build time" in ask(guest_api, check_map).json()["errors"]["side"][0]


@pytest.mark.parametrize(
    "body",
    [
        *({"start": 3}, {"side": "zerg"}, {"seconds": 0}, {"seconds": 1801}, {"stores": 0}),
        *({"teams": "2"}, {"teams": "1,7"}, {"steps": [SOLAR] * 201}),
    ],
)
def test_a_bad_value_is_named(guest_api, coast, body):
    answer = ask(guest_api, coast, **body)

    assert (answer.status_code, list(answer.json()["errors"])) == (400, list(body))


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (spot(4, 1, "armmoho"), "builds only: armmex, armuwmex, solar"),
        (spot(4, 1, "cormex"), "builds only"),
        (spot(3, 3), "in the way"),
        (spot(39, 1), "does not fit"),
        (spot(32, 1), "too deep"),
        (spot(32, 1, "armuwmex"), "cannot walk there"),
        ({"type": "armmex", "x": 4}, "both x and y"),
        (spot(4, 1, "solar"), "no x or y"),
    ],
)
def test_a_step_that_cannot_be_built_is_named(guest_api, coast, step, cause):
    [error] = ask(guest_api, coast, steps=[spot(1, 1), SOLAR, step]).json()["errors"]["steps"]

    assert error.startswith("[2]: ")
    assert cause in error


def test_a_long_way_round_goes_to_a_job(guest_api, coast, jobs, monkeypatch):
    steps = [spot(1, 1), spot(12, 2)]
    quick = ask(guest_api, coast, steps=steps).json()
    monkeypatch.setattr(openings, "CELLS_WITHOUT_A_JOB", 3)

    assert ask(guest_api, coast, steps=steps).json() == quick
    assert jobs.call_count == 1


def test_a_plans_link_opens_its_private_map_until_it_is_revoked(api, guest_api, player, check_map):
    Map.objects.filter(pk=check_map.pk).update(owner=player)
    plan = api.post(f"{ROOT}plans/", {"map": check_map.pk, "name": "Hoje"}).json()["id"]
    page = api.post(f"{ROOT}plans/{plan}/share/").json()["share_url"]
    route = f"{ROOT}shared-plans/{page.split('/')[-2]}/opening/"

    def statuses():
        played = guest_api.post(route, {"start": 1, "side": "arm", "steps": []})
        return played.status_code, guest_api.get(f"{page}opening/").status_code

    assert statuses() == (200, 200)
    assert ask(guest_api, check_map, steps=[]).status_code == 404
    api.delete(f"{ROOT}plans/{plan}/share/")
    assert statuses() == (404, 404)
