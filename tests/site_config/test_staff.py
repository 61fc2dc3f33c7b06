"""What staff may see, what is remembered of their work, and what they may mistype."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.test import Client

from extratores.models import Map
from extratores.rules.terrain import Patch
from extratores.services import maps
from site_config.accounts.models import FormerStaffEntry
from site_config.accounts.services import close_account
from sudoku.models import DifficultyPreset
from tests.contract.forms import forms_on
from tests.minas.rigging import play

MAPS, PRESETS = "/admin/extratores/map/", "/admin/sudoku/difficultypreset/"
HUGE = "9" * 30


@pytest.fixture
def sign_in(make_player):
    def signed_in(name, **rights):
        client = Client(headers={"Accept-Language": "en"})
        client.player = make_player(name, is_staff=True, **rights)
        client.force_login(client.player)
        return client

    return signed_in


@pytest.fixture
def boss(sign_in):
    return sign_in("chefe", is_superuser=True)


def own_map(player):
    return maps.create(player=player, name="Lua", width=9, height=9, surface_metal=1, deposits=[])


def act(client, address, action, row):
    return client.post(address, {"action": action, "_selected_action": row.pk, "confirmed": row.pk})


def test_saving_the_surface_metal_keeps_a_deposit_added_meanwhile(boss, player):
    map_, added = own_map(player), [Patch(1, 1, 2, 2, 200)]
    *_, form = forms_on(boss, f"{MAPS}{map_.pk}/change/")
    maps.update(player=player, map_id=map_.pk, deposits=added)

    form.send(boss, surface_metal=7)

    map_.refresh_from_db()
    assert (map_.surface_metal, map_.patches()) == (7, added)


def test_a_refused_list_keeps_each_name_beside_its_own_fields(boss):
    *_, form = forms_on(boss, PRESETS)
    first = DifficultyPreset.objects.first()
    DifficultyPreset.objects.filter(pk=first.pk).update(position=900)

    listed = form.send(boss, _save="", **{"form-0-position": 800}).context["cl"]

    assert "“900”" in listed.formset.errors[0]["position"][0]
    assert listed.result_list[0] == first


def test_editors_neither_see_nor_publish_a_private_map(sign_in, player):
    editor, map_ = sign_in("editora"), own_map(player)
    editor.player.groups.set(Group.objects.all())

    assert set(editor.get(MAPS).context["cl"].result_list) == set(Map.objects.exclude(pk=map_.pk))
    for page in ["change", "history", "delete"]:
        assert editor.get(f"{MAPS}{map_.pk}/{page}/").status_code == 302
    act(editor, MAPS, "publish", map_)
    assert Map.objects.get(pk=map_.pk).owner == player


def test_history_outlives_its_author_and_forgets_a_closed_players_name(boss, sign_in, player):
    leaving, map_ = sign_in("antiga", is_superuser=True), own_map(player)
    act(leaving, MAPS, "publish", map_)
    act(leaving, "/admin/accounts/player/", "ban", player)
    act(boss, "/admin/accounts/player/", "unban", player)

    close_account(leaving.player)
    close_account(player)

    history = boss.get(f"{MAPS}{map_.pk}/history/").text
    assert "<td>antiga</td><td>Made it public.</td>" in history
    assert [entry.object_repr for entry in LogEntry.objects.all()] == [f"#{player.pk}"]
    assert {str(entry) for entry in FormerStaffEntry.objects.all()} == {"Lua", f"#{player.pk}"}


@pytest.mark.parametrize("screen", ["minas/wallet", "minas/round", "extratores/map"])
def test_search_ignores_case_and_accents(boss, make_player, screen):
    found = make_player("Élcio")
    play(found)
    own_map(found)

    def count(typed):
        return boss.get(f"/admin/{screen}/", {"q": typed}).context["cl"].result_count

    assert [count(typed) for typed in ["élcio", "ELCIO", "e\u0301lcio", "é.cio", "(["]] == [
        1,
        1,
        1,
        0,
        0,
    ]


@pytest.mark.parametrize("name", ["Médio", "MÉDIO", "medium"])
def test_a_preset_cannot_take_anothers_name(boss, name):
    *_, form = forms_on(boss, f"{PRESETS}{DifficultyPreset.objects.first().pk}/change/")

    assert "Another preset has this name" in form.send(boss, name=name).text


def test_presets_that_already_share_a_name_can_be_edited(boss):
    DifficultyPreset.objects.update(name="Igual")
    *_, form = forms_on(boss, PRESETS)

    assert form.send(boss, _save="", **{"form-0-position": 9}).status_code == 302


@pytest.mark.parametrize("bad", ["abc", HUGE, "\0"], ids=["word", "huge", "nul"])
def test_a_bad_id_is_no_server_error(boss, bad):
    ledger, players = "/admin/minas/ledgerentry/", "/admin/accounts/player/"
    answers = [
        boss.get(f"{ledger}add/", {"wallet": bad}),
        boss.post(f"{ledger}add/", {"wallet": bad}),
        boss.get(ledger, {"wallet": bad}),
        boss.get(ledger, {"q": bad}),
        boss.get(f"/admin/minas/wallet/{bad}/change/"),
        boss.get(f"{players}{bad}/password/"),
        boss.get(players, {"groups__id__exact": bad}),
        boss.get("/admin/auth/group/add/", {"permissions": bad}),
        boss.post("/admin/auth/group/add/", {"permissions": bad}),
        boss.post(players, {"action": "ban", "_selected_action": bad}),
        boss.post(MAPS, {"action": "publish", "_selected_action": bad}),
        boss.post(PRESETS, {"_save": "", "form-0-id": bad}),
    ]

    assert answers[0].status_code == 200
    assert max(answer.status_code for answer in answers) < 500
