import zlib
from base64 import b64decode
from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from extratores import bounds
from extratores.admin.maps import MapForm
from extratores.models import ExtractorType, Map, PackedRelief
from extratores.services import maps
from extratores.services.refusals import LimitReached
from tests.extratores.coast import COAST
from tests.extratores.samples import ROOT, refusal, spot


@pytest.mark.parametrize(
    ("where", "reason", "alternative"),
    [
        (spot(1, 1), None, None),
        (spot(12, 7), "uncleared", None),
        (spot(32, 1, "armuwmex"), None, None),
        (spot(0, 1), "edge", None),
        (spot(8, 1), "slope", None),
        (spot(1, 7), "void", None),
        (spot(5, 7), "blocked", None),
        (spot(32, 1), "too_deep", "armuwmex"),
        (spot(32, 1, "cormoho"), "too_deep", "coruwmex"),
        (spot(22, 1), "too_deep", "coruwmex"),
        (spot(18, 1), "too_deep", None),
        (spot(1, 1, "coruwmex"), "too_shallow", "cormex"),
    ],
)
def test_a_site_and_a_placement_agree(api, coast, start_plan, where, reason, alternative):
    site = api.get(f"{ROOT}maps/{coast.pk}/site/", where).json()
    placed = api.post(f"{start_plan(api, map=coast.pk)}placements/", where)

    assert (site["allowed"], site["reason"]) == (reason is None, reason)
    assert site["alternative"] == alternative
    if reason:
        assert (*refusal(placed), placed.json()["detail"]) == (409, "terrain", site["detail"])
    else:
        assert (placed.status_code, site["detail"]) == (201, None)


def test_water_is_refused_in_words_but_still_quoted(api, coast):
    url = f"{ROOT}maps/{coast.pk}/"

    assert api.get(f"{url}site/", spot(32, 1)).json()["detail"] == (
        "The water there is too deep for this extractor. "
        "You can build this instead: ARM Underwater Metal Extractor."
    )
    assert api.get(f"{url}income/", spot(32, 1)).json()["income"] == "1.017"
    assert refusal(api.get(f"{url}site/", spot(38, 1))) == (400, "invalid")


def test_any_type_stands_anywhere_without_heights(api, public_map):
    url = f"{ROOT}maps/{public_map.pk}/"

    assert api.get(f"{url}site/", spot(0, 0, "armuwmex")).json()["allowed"] is True
    assert refusal(api.get(f"{url}relief/")) == (404, "not_found")


def test_a_placement_stays_when_new_limits_refuse_its_spot(api, coast, start_plan):
    url = start_plan(api, 1, map=coast.pk)
    before = api.get(url).json()
    ExtractorType.objects.update(min_water_depth=5, max_water_depth=None)

    again = api.post(f"{url}placements/{before['placements'][0]['id']}/place-again/")

    assert refusal(again) == (409, "terrain")
    assert api.get(url).json() == before


def test_only_the_relief_route_reads_the_grids(api, coast):
    url = f"{ROOT}maps/{coast.pk}/"
    with CaptureQueriesContext(connection) as queries:
        api.get(f"{ROOT}maps/")
        map_ = api.get(url).json()
    assert not [query for query in queries if "packedrelief" in query["sql"]]

    answer = api.get(f"{url}relief/")

    assert (map_["has_relief"], map_["sea_level"]) == (True, 50)
    assert map_["starts"] == [{"number": 1, "x": 4, "y": 4}, {"number": 2, "x": 15, "y": 6}]
    assert zlib.decompress(b64decode(answer.json()["heights"])) == COAST.relief.heights
    assert zlib.decompress(b64decode(answer.json()["obstacles"])) == COAST.relief.obstacles
    assert answer["Cache-Control"] == "private, max-age=86400"


def test_a_copy_is_private_and_whole(api, stranger_api, make_api, coast):
    copy = api.post(f"{ROOT}maps/{coast.pk}/copy/").json()

    assert maps.data_of(Map.objects.get(pk=copy["id"])) == replace(COAST, name="Costa (copy)")
    assert stranger_api.post(f"{ROOT}maps/{copy['id']}/copy/").status_code == 404
    assert make_api().post(f"{ROOT}maps/{coast.pk}/copy/").status_code == 401


def test_a_copy_of_the_longest_name_still_says_copy(api, coast):
    Map.objects.filter(pk=coast.pk).update(name="a" * 100)

    assert api.post(f"{ROOT}maps/{coast.pk}/copy/").json()["name"] == "a" * 93 + " (copy)"


def test_a_map_with_heights_keeps_its_size(api, coast):
    url = f"{ROOT}maps/{api.post(f'{ROOT}maps/{coast.pk}/copy/').json()['id']}/"
    words = ["A map with heights cannot be resized: it stays at 40×12 cells."]
    fields = {"name": "Costa", "width": 40, "height": 13, "surface_metal": 9}

    assert api.patch(url, fields).json()["errors"] == {"height": words}
    with translation.override("en"):
        assert MapForm(fields, instance=coast).errors == {"height": words}
    assert api.patch(url, fields | {"height": 12}).json()["has_relief"] is True


def test_shrinking_never_cuts_a_start_off(api, player):
    [map_] = maps.store_imported(player, [replace(COAST, relief=None, deposits=[])])
    url = f"{ROOT}maps/{map_.pk}/"

    assert list(api.patch(url, {"width": 15}).json()["errors"]) == ["width"]
    assert api.patch(url, {"width": 16}).status_code == 200


@pytest.mark.parametrize("bound", ["MAPS", "DEPOSITS", "RELIEF_BYTES"])
def test_maps_past_an_allowance_are_all_refused(player, coast, monkeypatch, bound):
    packed = PackedRelief.objects.get(map=coast)
    one = {"MAPS": 1, "DEPOSITS": 2, "RELIEF_BYTES": len(packed.heights) + len(packed.obstacles)}
    monkeypatch.setattr(bounds, f"{bound}_PER_PLAYER", 2 * one[bound])
    maps.store_imported(player, [COAST])

    with pytest.raises(LimitReached):
        maps.store_imported(player, [COAST, COAST])
    maps.store_imported(player, [COAST])

    assert Map.objects.filter(owner=player).count() == 2


@pytest.mark.parametrize(
    ("name", "stored"),
    [(" \0", "Unnamed map"), ("a\ud800", "a?"), ("b" * 300, "b" * 100)],
    ids=["blank", "surrogate", "long"],
)
@translation.override("en")
def test_any_name_from_a_file_can_be_stored(db, name, stored):
    assert maps.store_imported(None, [replace(COAST, name=name)])[0].name == stored
