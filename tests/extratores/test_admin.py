import json

import pytest
from django.contrib.auth.models import Permission

from extratores.models import ExtractorType, Map, Plan
from tests.extratores.samples import ROOT, deposit, many_deposits, map_body

ADMIN = "/admin/extratores/"


@pytest.fixture
def staff(make_api, make_player):
    client = make_api(make_player("equipe", is_staff=True, is_superuser=True))
    client.default_format = "multipart"
    return client


def form(**changes):
    body = map_body(**changes)
    return (
        body
        if isinstance(body["deposits"], str)
        else body | {"deposits": json.dumps(body["deposits"])}
    )


def test_the_map_form_saves_20000_deposits(staff):
    body = form(width=2048, height=2048, deposits=many_deposits(20_000))

    assert staff.post(f"{ADMIN}map/add/", body).status_code == 302
    assert Map.objects.get(name="Lua", owner=None).deposits.count() == 20_000


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"surface_metal": 256}, "less than or equal to 255"),
        ({"deposits": "[{"}, "see line 1, column 3"),
        ({"deposits": "[" * 100_000}, "must be a list"),
        ({"deposits": [deposit(19, 0)]}, "does not fit on a map of 20×10"),
        ({"width": 18}, "extractor at (16, 1), which would be left off the map"),
    ],
)
def test_a_wrong_map_is_refused_in_words(staff, api, start_plan, public_map, change, words):
    start_plan(api, 16)
    before = api.get(f"{ROOT}maps/{public_map.pk}/").json()

    page = staff.post(f"{ADMIN}map/{public_map.pk}/change/", form(**change))

    assert words in page.content.decode()
    assert api.get(f"{ROOT}maps/{public_map.pk}/").json() == before


def test_a_side_may_be_typed_with_its_thousands_marked(staff):
    staff.post(f"{ADMIN}map/add/", form(width="1.000"))

    assert Map.objects.get(name="Lua").width == 1000


def test_the_list_tells_public_maps_from_private_ones(staff, api):
    api.post(f"{ROOT}maps/", map_body())

    def count(query):
        return staff.get(f"{ADMIN}map/{query}").context["cl"].result_count

    assert [count(""), count("?visibility=public"), count("?visibility=private")] == [5, 4, 1]


def test_a_map_in_use_cannot_be_deleted(staff, api, start_plan, public_map):
    start_plan(api)

    page = staff.post(f"{ADMIN}map/{public_map.pk}/delete/", {"post": "yes"})

    assert "protected" in page.content.decode()
    assert Map.objects.filter(pk=public_map.pk).exists()


def test_a_published_map_outlives_its_maker(staff, api, stranger_api, player, start_plan):
    map_id = api.post(f"{ROOT}maps/", map_body()).json()["id"]
    staff.post(
        f"{ADMIN}map/", {"action": "publish", "_selected_action": map_id, "confirmed": map_id}
    )
    plan = start_plan(stranger_api, 1, map=map_id)

    player.delete()

    assert stranger_api.get(plan).json()["income"] == "1.017"


@pytest.mark.parametrize(
    ("change", "rate"),
    [
        ({"rate": "0,002"}, "0.002"),
        ({"rate": "0.002"}, "0.002"),
        ({"rate": "0"}, "0.001"),
        ({"rate": "0,002", "min_water_depth": 5, "max_water_depth": 4}, "0.001"),
    ],
)
def test_a_rate_is_read_with_a_comma_or_a_point(staff, change, rate):
    url = f"{ADMIN}extractortype/{ExtractorType.objects.get(slug='armmex').pk}/change/"
    body = {"slug": "armmex", "name": "x", "size": 3, "energy": 3, "metal_cost": 50}

    staff.post(url, body | {"dish_factor": 45} | change, HTTP_ACCEPT_LANGUAGE="pt-BR")

    assert staff.get(f"{ROOT}types/").json()["results"][0]["rate"] == rate


@pytest.mark.parametrize("model", ["map", "plan", "extractortype"])
def test_lists_can_be_searched(staff, api, start_plan, model):
    start_plan(api, 1)

    assert staff.get(f"{ADMIN}{model}/?q=a").context["cl"].result_count > 0


def test_staff_who_may_only_look_see_a_map(make_api, make_player, public_map):
    reader = make_player("leitora", is_staff=True)
    reader.user_permissions.add(Permission.objects.get(codename="view_map"))

    assert "Lua" in make_api(reader).get(f"{ADMIN}map/{public_map.pk}/change/").content.decode()


@pytest.mark.parametrize("from_the_list", [False, True])
def test_staff_delete_an_account_with_its_maps_and_plans(
    staff, api, stranger_api, player, start_plan, from_the_list
):
    start_plan(api, 1, map=api.post(f"{ROOT}maps/", map_body()).json()["id"])
    start_plan(api, 1)
    strangers = start_plan(stranger_api, 1)
    url = "/admin/accounts/player/" + ("" if from_the_list else f"{player.pk}/delete/")

    staff.post(url, {"post": "yes", "action": "delete_selected", "_selected_action": player.pk})

    assert not Map.objects.exclude(owner=None).exists()
    assert Plan.objects.get().player.username == "estranho"
    assert stranger_api.get(strangers).json()["income"] == "1.017"
