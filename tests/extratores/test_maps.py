import pytest

from extratores import bounds
from extratores.models import Map, Plan
from tests.extratores.samples import ROOT, deposit, many_deposits, map_body, refusal

MAPS = f"{ROOT}maps/"


@pytest.fixture
def own(api):
    return api.post(MAPS, map_body()).json()


def test_the_examples_are_labelled_in_both_languages(guest_api):
    english = guest_api.get(MAPS).json()["results"]
    portuguese = guest_api.get(MAPS, HTTP_ACCEPT_LANGUAGE="pt-BR").json()["results"]

    assert {(m["name"], m["surface_metal"]) for m in english} == {
        ("Twin Craters (example)", 3),
        ("Barren Desert (example)", 0),
        ("Steel Plain (example)", 255),
        ("Four Shores (example)", 3),
    }
    assert "Crateras Gêmeas (exemplo)" in {m["name"] for m in portuguese}
    assert "deposits" not in english[0]


def test_the_largest_map_keeps_its_deposits_in_order(api):
    deposits = many_deposits(20_000)[::-1]

    made = api.post(MAPS, map_body(width=2048, height=2048, deposits=deposits))

    assert made.json()["deposits"] == deposits


def test_a_map_is_private_to_its_owner(own, stranger_api, guest_api):
    url = f"{MAPS}{own['id']}/"

    for other in [stranger_api, guest_api]:
        assert other.get(url).status_code == 404
        assert other.get(f"{url}income/?type=armmex&x=0&y=0").status_code == 404
        assert other.post(f"{ROOT}plans/", {"map": own["id"], "name": "x"}).status_code == 404
    assert stranger_api.patch(url, {"name": "x"}).status_code == 404
    assert stranger_api.delete(url).status_code == 404
    assert guest_api.post(MAPS, map_body()).status_code == 401


def test_a_player_cannot_change_a_public_map(api, public_map):
    assert api.patch(f"{MAPS}{public_map.pk}/", {"surface_metal": 9}).status_code == 404
    assert api.delete(f"{MAPS}{public_map.pk}/").status_code == 404


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"width": 2049}, "2048"),
        ({"width": "20"}, "integer"),
        ({"surface_metal": 256}, "255"),
        ({"name": " "}, "blank"),
        ({"deposits": {}}, "must be a list"),
        ({"deposits": [3]}, "Deposit 1 must be an object"),
        ({"deposits": [deposit(0, 0), deposit(0, 0, True)]}, "Deposit 2: metal"),
        ({"deposits": [deposit(0, 0, width=0)]}, "Deposit 1: width"),
        ({"deposits": [deposit(0, 0)] * 20_001}, "at most 20000"),
        ({"deposits": [deposit(0, 0, 1, 2048, 2048)] * 5}, "counting overlaps"),
        ({"width": 13}, "Deposit 3, at (11, 1), does not fit"),
    ],
)
def test_a_bad_edit_names_its_cause_and_changes_nothing(api, own, change, words):
    answer = api.patch(f"{MAPS}{own['id']}/", change)

    assert refusal(answer) == (400, "invalid")
    assert words in answer.json()["detail"]
    assert api.get(f"{MAPS}{own['id']}/").json() == own


def test_a_map_is_not_cut_from_under_a_placement(api, own, start_plan):
    url = f"{MAPS}{own['id']}/"
    start_plan(api, 16, map=own["id"])

    assert refusal(api.patch(url, {"width": 18})) == (409, "map_in_use")
    assert api.patch(url, {"width": 19}).json() == own | {"width": 19}


def test_a_map_goes_with_its_owners_plans_on_it(api, own, start_plan):
    on_it, elsewhere = start_plan(api, 1, map=own["id"]), start_plan(api, 1)

    assert api.delete(f"{MAPS}{own['id']}/").status_code == 204
    assert api.get(on_it).status_code == 404
    assert api.get(elsewhere).json()["income"] == "1.017"


@pytest.mark.parametrize("other", ["stranger_api", "guest_api"])
def test_a_map_stays_under_someone_elses_plan(request, api, player, public_map, start_plan, other):
    start_plan(api, 1)
    start_plan(request.getfixturevalue(other), 1)
    Map.objects.filter(pk=public_map.pk).update(owner=player)

    assert refusal(api.delete(f"{MAPS}{public_map.pk}/")) == (409, "map_in_use")
    assert Plan.objects.count() == 2


def test_an_account_goes_with_its_maps_and_plans(api, player, own, start_plan):
    start_plan(api, 1, map=own["id"])

    player.delete()

    assert not Map.objects.filter(pk=own["id"]).exists()
    assert not Plan.objects.exists()


@pytest.mark.parametrize(("bound", "most"), [("MAPS_PER_PLAYER", 1), ("DEPOSITS_PER_PLAYER", 5)])
def test_a_players_maps_are_bounded(api, own, monkeypatch, bound, most):
    monkeypatch.setattr(bounds, bound, most)

    assert refusal(api.post(MAPS, map_body())) == (409, "limit_reached")
