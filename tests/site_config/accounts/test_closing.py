from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from extratores.models import Deposit, Map, Placement, Plan
from minas.models import LedgerEntry, Round
from minas.services import rounds
from site_config import tasks
from site_config.accounts import closing, services
from site_config.accounts.guests import absent_guests
from site_config.accounts.models import Guest, Player
from site_config.accounts.owners import Owner
from site_config.api.models import IdempotencyKey
from site_config.leaderboards.models import Standing
from site_config.lib import deleting
from sudoku.models import Game
from tests.conftest import PASSWORD
from tests.contract.objects import SPOT, Objects
from tests.minas.rigging import play


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(deleting, "BATCH_ROWS", 2)
    monkeypatch.setattr(deleting.time, "sleep", lambda seconds: None)


@pytest.fixture
def objects(api, player):
    """An account with too much of everything to be deleted at once."""
    made = Objects(lambda route, body: api.post(f"/api/v1/{route}", body), player.username)
    for y in (0, 4, 8, 12):
        play(player)
        made.make(f"extratores/plans/{made.plan}/placements/", SPOT | {"y": y})
    assert all([made.share, made.game, made.token])
    return made


def audit():
    output = StringIO()
    call_command("audit", stdout=output)
    return output.getvalue().strip()


def test_a_large_account_disappears_at_once(objects, api, player, make_api, make_player):
    other_tab, guest = make_api(player), make_api()
    board, shared = "/api/v1/leaderboards/minas-profit/", "/api/v1/extratores/shared-plans/"
    assert len(guest.get(board).json()["results"]) == 1

    assert api.post("/api/v1/me/close/", {"password": PASSWORD}).status_code == 204

    assert (Player.objects.count(), Round.objects.count()) == (0, 4)
    assert guest.get(board).json()["results"] == []
    assert guest.get(f"{shared}{objects.share}/").status_code == 404
    assert other_tab.get("/api/v1/me/").status_code == 401
    assert not Client().login(username=player.username, password=PASSWORD)
    services.register(services.draft_player(username=player.username, password=PASSWORD))


def test_erasing_may_stop_after_any_batch_and_the_audit_still_passes(objects, player, make_player):
    play(other := make_player("bia"))
    kept = Standing.objects.filter(player=other).count()
    services.close_account(player)
    turns = 0
    while deleted := deleting.delete_in_batches(closing.closed_accounts(), seconds=0):
        turns += 1
        assert deleted <= 2
        assert audit() == "No mismatches."
    assert turns > 8
    assert Player.with_closed.get() == Round.objects.get().player == other
    assert Standing.objects.count() == kept
    assert not LedgerEntry.objects.exclude(wallet=other.pk).exists()
    assert not any(model.objects.exists() for model in (Plan, Placement))
    assert not Deposit.objects.filter(map=objects.map).exists()


@pytest.mark.parametrize("in_bulk", [False, True])
def test_the_admin_closes_it_the_same_way(objects, player, make_player, client, in_bulk):
    client.force_login(make_player("chefe", is_staff=True, is_superuser=True))
    form = {"post": "yes", "action": "delete_selected", "_selected_action": player.pk}
    page = "/admin/accounts/player/" + ("" if in_bulk else f"{player.pk}/delete/")
    assert client.post(page, form).status_code == 302
    assert (Player.objects.count(), Round.objects.count()) == (1, 4)

    tasks.erase_closed_accounts.call_local()

    assert (Player.with_closed.count(), Round.objects.count()) == (1, 0)


def test_staff_see_and_approve_none_of_what_is_left(objects, player, make_player, client):
    games = [*Game.objects.all()] * 5
    for game in games:
        game.pk, game.status, game.ranking = None, Game.Status.SOLVED, Game.Ranking.HELD
        game.score, game.ended_at = 1, timezone.now()
        game.save()
    services.close_account(player)
    client.force_login(make_player("chefe", is_staff=True, is_superuser=True))
    assert all(model.objects.count() > 3 for model in (Game, Round, LedgerEntry, Placement))

    approval = {"action": "approve", "_selected_action": games[0].pk}
    assert client.post("/admin/sudoku/game/", approval).status_code == 302

    first_page, name = client.get("/admin/"), closing.closed_accounts().get().username
    assert "ranking__exact=held" not in first_page.text
    lists = [
        model["admin_url"] for app in first_page.context["app_list"] for model in app["models"]
    ]
    assert [url for url in lists if name in client.get(url).text] == []


def test_a_map_with_many_extractors_disappears_at_once_and_is_erased_behind(objects, api, player):
    routes = [f"maps/{objects.map}", f"plans/{objects.plan}", f"shared-plans/{objects.share}"]

    assert api.delete(f"/api/v1/extratores/maps/{objects.map}/").status_code == 204

    assert {api.get(f"/api/v1/extratores/{route}/").status_code for route in routes} == {404}
    assert Placement.objects.count() >= 4
    assert audit() == "No mismatches."
    tasks.forget_what_has_expired.call_local()
    assert not any(model.objects.exists() for model in (Plan, Placement, Guest))
    assert not Map.objects.filter(pk=objects.map).exists()
    assert Round.objects.filter(player=player).count() == 4


def test_an_account_that_cannot_be_erased_holds_up_no_other(objects, player, make_player, caplog):
    Plan.objects.create(player=make_player("bia"), map=Map.objects.get(pk=objects.map), name="x")
    play(later := make_player("caio"))
    for each in (player, later):
        services.close_account(each)
    closing.erase_closed()
    assert closing.closed_accounts().get() == player
    assert "cannot be erased" in caplog.text


def test_the_audit_passes_while_an_absent_guest_is_being_forgotten(db):
    owner = Owner(guest_id=Guest.objects.create().pk)
    for _ in range(3):
        rounds.abandon(owner=owner, round_id=rounds.start(owner=owner, stake=10, mines=3).pk)
    Guest.objects.update(last_seen=timezone.localdate() - timedelta(days=100))
    while deleting.delete_in_batches(absent_guests(), seconds=0):
        assert audit() == "No mismatches."
    assert not Round.objects.exists()


def test_expired_keys_go_a_batch_at_a_time_with_a_pause_after_each(player, monkeypatch):
    for number, days in enumerate([2, 2, 2, 2, 2, 0]):
        made = timezone.now() - timedelta(days=days)
        IdempotencyKey.objects.create(player=player, key=number, status=200, created_at=made)
    left = []
    monkeypatch.setattr(
        deleting.time, "sleep", lambda _: left.append(IdempotencyKey.objects.count())
    )
    tasks.forget_what_has_expired.call_local()
    assert left == [4, 2, 1]
