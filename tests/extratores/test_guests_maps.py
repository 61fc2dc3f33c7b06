from dataclasses import replace
from datetime import date
from uuid import uuid4

import pytest
from django.contrib.auth.models import Group

from extratores import bounds
from extratores.models import Map, Plan
from extratores.rules.terrain import Patch
from extratores.services import maps
from extratores.services.refusals import LimitReached
from site_config.accounts.guests import forget_absent_guests, owner_of
from site_config.accounts.models import Guest
from site_config.hosting.defaults import EDITORS_GROUP
from tests.extratores.coast import COAST
from tests.extratores.samples import ROOT

SECRET = replace(COAST, name="Segredo", deposits=[Patch(1, 1, 3, 3, 112)])


@pytest.fixture
def guests_map(guest_api):
    """With a plan on it."""
    guest_id = owner_of(guest_api.get("/extratores/maps/").wsgi_request).guest_id
    [map_] = maps.store_for_guest(guest_id, [SECRET])
    assert guest_api.post(f"{ROOT}plans/", {"map": map_.pk, "name": "x"}).status_code == 201
    return map_


def test_nobody_else_sees_a_guests_map(guests_map, guest_api, api, make_api, make_player):
    editor = make_player("editora", is_staff=True)
    editor.groups.add(Group.objects.get(name=EDITORS_GROUP))

    for page in ["/extratores/", "/extratores/maps/", f"{ROOT}maps/"]:
        assert "Segredo" in guest_api.get(page).text
        assert "Segredo" not in api.get(page).text + make_api().get(page).text
    listed = make_api(editor).get("/admin/extratores/map/").text
    assert "Quatro Margens" in listed
    assert "Segredo" not in listed


def test_a_guest_deletes_its_own_map_and_no_other(guests_map, guest_api, make_api, coast):
    url = f"{ROOT}maps/{guests_map.pk}/"

    assert make_api().delete(url).status_code == 401
    assert guest_api.delete(f"{ROOT}maps/{coast.pk}/").status_code == 401
    assert guest_api.delete(url).status_code == 204
    assert not Plan.objects.exists()


def test_signing_in_keeps_the_map_and_its_plan(guests_map, guest_api, player):
    player.set_password("uma senha comprida")
    player.save()

    credentials = {"login": player.username, "password": "uma senha comprida"}
    guest_api.post("/accounts/login/", credentials, "multipart")

    guests_map.refresh_from_db()
    assert (guests_map.owner, guests_map.guest) == (player, None)
    assert guests_map.plans.get().player == player


def test_the_map_expires_with_the_guest(guests_map):
    Guest.objects.update(last_seen=date(2000, 1, 1))

    forget_absent_guests()

    assert not Map.objects.filter(pk=guests_map.pk).exists()


@pytest.mark.parametrize(
    "bound", ["MAPS_PER_GUEST", "DEPOSITS_PER_GUEST", "RELIEF_BYTES_PER_GUEST"]
)
def test_a_guests_allowance_counts_what_it_holds(db, monkeypatch, bound):
    guest_id = uuid4()
    [first] = maps.store_for_guest(guest_id, [SECRET])
    size = len(first.packed_relief.heights) + len(first.packed_relief.obstacles)
    monkeypatch.setattr(bounds, bound, size if "BYTES" in bound else 1)

    with pytest.raises(LimitReached, match="Entre para guardar mais"):
        maps.store_for_guest(guest_id, [SECRET])
    assert maps.store_for_guest(uuid4(), [SECRET])
