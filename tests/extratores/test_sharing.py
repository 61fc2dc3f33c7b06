import re

import pytest

from tests.extratores.samples import ROOT, spot


def shared_route(plan):
    token = re.fullmatch(r"http://testserver/extratores/shared/([\w-]{22})/", plan["share_url"])[1]
    return f"{ROOT}shared-plans/{token}/"


@pytest.fixture
def private_plan(api, coast, start_plan):
    return start_plan(api, 1, map=api.post(f"{ROOT}maps/{coast.pk}/copy/").json()["id"])


def test_a_link_shows_the_plan_and_its_private_map(api, make_api, private_plan):
    assert api.get(private_plan).json()["share_url"] is None
    plan = api.post(f"{private_plan}share/").json()
    map_url = f"{ROOT}maps/{plan['map']}/"

    answer = make_api().get(shared_route(plan))

    map_, relief = api.get(map_url).json(), api.get(f"{map_url}relief/").json()
    assert answer.json() == {"plan": plan, "map": map_, "relief": relief}
    assert answer["Cache-Control"] == "no-store"


def test_a_link_has_the_sites_public_address(api, private_plan, settings):
    settings.PUBLIC_URL = "http://escola.example"

    link = api.post(f"{private_plan}share/").json()["share_url"]

    assert link.startswith("http://escola.example/extratores/shared/")


def test_a_link_opens_nothing_else(api, stranger_api, private_plan):
    plan = api.post(f"{private_plan}share/").json()
    map_url = f"{ROOT}maps/{plan['map']}/"
    assert stranger_api.get(shared_route(plan)).status_code == 200

    answers = [
        *(stranger_api.get(map_url + part) for part in ["", "relief/", "export/", "deposits/"]),
        *(stranger_api.get(private_plan + part) for part in ["", "export/"]),
        stranger_api.get(f"{map_url}site/", spot(1, 1)),
        stranger_api.post(f"{private_plan}placements/", spot(4, 1)),
        stranger_api.post(f"{private_plan}share/"),
        stranger_api.delete(f"{private_plan}share/"),
    ]

    assert {answer.status_code for answer in answers} == {404}
    assert stranger_api.delete(shared_route(plan)).status_code == 405


def test_a_link_lasts_until_it_is_revoked_and_never_returns(make_api, start_plan):
    guest, reader = make_api(), make_api()
    url = f"{start_plan(guest)}share/"
    first = shared_route(guest.post(url).json())
    assert shared_route(guest.post(url).json()) == first

    assert guest.delete(url).status_code == 204
    second = shared_route(guest.post(url).json())

    assert reader.get(first).status_code == 404
    assert reader.get(second).json()["relief"] is None
