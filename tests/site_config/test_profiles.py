from datetime import timedelta
from urllib.parse import unquote

import pytest
import time_machine
from django.utils import timezone

from site_config import tasks
from site_config.accounts.services import declare_bot
from site_config.profiles.addresses import profile_url
from site_config.profiles.models import Report
from tests.conftest import PASSWORD
from tests.minas.rigging import play

REPORT = "/players/jogadora/report/"


def test_a_profile_agrees_with_the_boards(player, make_player, guest_api):
    for each, cells in (
        (player, [1]),
        (make_player("igual"), [1]),
        (make_player("melhor"), [1, 2]),
    ):
        play(each, cells)

    profile = guest_api.get("/api/v1/players/JOGADORA/").json()

    on_boards = {}
    for slug in ("minas-multiplier", "minas-profit"):
        rows = guest_api.get(f"/api/v1/leaderboards/{slug}/").json()["results"]
        [on_boards[slug]] = [(r["rank"], r["score"]) for r in rows if r["username"] == "jogadora"]
    assert {s["board"]: (s["rank"], s["score"]) for s in profile["standings"]} == on_boards
    rank, multiplier = on_boards["minas-multiplier"]
    assert (rank, profile["games"]["minas"]["best_multiplier"]) == (2, multiplier)
    assert 'href="/players/jogadora/"' in guest_api.get("/leaderboards/minas-profit/").text
    declare_bot(player)
    as_bot = guest_api.get("/api/v1/players/jogadora/").json()
    assert {standing["rank"] for standing in as_bot["standings"]} == {1}


@pytest.mark.parametrize("hidden", [{"is_active": False}, {"on_leaderboards": False}])
def test_one_who_is_banned_or_opted_out_has_none(api, make_player, hidden):
    make_player("oculta", **hidden)

    for address in ("/players/{}/", "/players/{}/report/", "/api/v1/players/{}/"):
        for name in ("oculta", "ninguem", "a%00"):
            assert api.get(address.format(name)).status_code == 404


def test_a_name_of_dots_is_refused_and_an_older_one_has_an_address(guest_api, make_player):
    signed_up = guest_api.post("/api/v1/accounts/", {"username": "..", "password": PASSWORD})
    assert list(signed_up.json()["errors"]) == ["username"]
    older = make_player("..")

    assert ".." not in unquote(profile_url(".."))
    assert guest_api.get(profile_url("..")).context["player"] == older


def test_reports_queue_until_staff_close_them(player, stranger_api, make_api, make_player):
    staff = make_api(make_player("equipe", is_staff=True, is_superuser=True))
    play(player, [1])
    for about, note in (("*", "<xss>"), ("*", ""), ("minas-profit", ""), ("sudoku", "")):
        stranger_api.post(REPORT, {"about": about, "note": note}, format="multipart")

    stored = Report.objects.order_by("pk").values_list("username", "board", "note")
    assert list(stored) == [("jogadora", "", "<xss>"), ("jogadora", "minas-profit", "")]
    assert "2 reports await review" in staff.get("/admin/").text
    queue = "/admin/profiles/report/?state=waiting"
    assert "&lt;xss&gt;" in staff.get(queue).text
    key = Report.objects.get(board="").pk
    chosen = {"action": "close", "_selected_action": key, "confirmed": key}
    staff.post(queue, chosen, format="multipart")
    assert "&lt;xss&gt;" not in staff.get(queue).text
    assert "1 report awaits review" in staff.get("/admin/").text
    assert len(stranger_api.get("/api/v1/me/export/").json()["reports"]) == 2
    assert make_api(player).get("/api/v1/me/export/").json()["reports"] == []

    with time_machine.travel(timezone.now() + timedelta(days=91)):
        tasks.forget_what_has_expired.call_local()
    assert Report.objects.get().board == "minas-profit"


def test_guests_cannot_report_nor_players_themselves(api, guest_api):
    for client in (api, guest_api):
        assert client.post(REPORT, {"about": "*"}, format="multipart").status_code == 302
    assert not Report.objects.exists()


def test_the_twenty_first_report_of_a_day_is_refused_and_keeps_its_note(player, stranger_api):
    with time_machine.travel(timezone.now(), tick=False):
        answers = [
            stranger_api.post(REPORT, {"about": "*", "note": "de novo"}, format="multipart")
            for _ in range(21)
        ]

    assert [answer.status_code for answer in answers] == [302] * 20 + [429]
    assert "de novo" in answers[-1].text
