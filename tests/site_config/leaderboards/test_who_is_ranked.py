"""A club's members, people without scripts, and bots: each ranked among themselves."""

from uuid import uuid4

import pytest

from site_config.accounts.models import Player
from site_config.accounts.services import show_on_leaderboards
from site_config.clubs import services as clubs
from site_config.leaderboards import audit, services

BOARD = "/api/v1/leaderboards/total/"


@pytest.fixture
def players(contest, make_api):
    for name, score in {"bot": 60, "script": 50, "fora": 40, "oculta": 30, "ana": 20}.items():
        contest.score(name, score)
    services.mark_api_player(contest.players["script"])
    show_on_leaderboards(contest.players["oculta"], shown=False)
    assert make_api(contest.players["bot"]).patch("/api/v1/me/", {"bot": True}).json()["bot"]
    return contest.players


@pytest.fixture
def club(players):
    club = clubs.create(player=players["ana"], name="Turma Secreta")
    for name in ("bot", "script", "oculta"):
        clubs.join(player=players[name], invite=club.invite)
    return club


def ranked(client, **query):
    answer = client.get(BOARD, query).json()
    names = " ".join(row["username"] + "*" * row["api"] for row in answer["results"])
    assert [row["rank"] for row in answer["results"]] == list(range(1, len(names.split()) + 1))
    return names, answer["me"] and answer["me"]["rank"]


def test_each_choice_has_ranks_of_its_own(players, make_api):
    ana = make_api(players["ana"])

    assert ranked(ana) == ranked(ana, players="all") == ("script* fora ana", 3)
    assert ranked(ana, players="people") == ("fora ana", 2)
    assert ranked(ana, players="bots") == ("bot", None)
    assert ana.get(BOARD, {"players": "people", "offset": 5}).json()["me"]["rank"] == 2
    assert ana.get(BOARD, {"players": "robots"}).status_code == 400


def test_a_bot_stays_one_and_stays_off_the_usual_board(players, contest, make_api):
    bot = make_api(players["bot"])

    assert bot.patch("/api/v1/me/", {"bot": False, "on_leaderboards": False}).status_code == 400
    contest.score("bot", 5, started="2026-03-05T12:00-03:00")

    assert ranked(bot) == ("script* fora ana", None)
    assert ranked(bot, period="day", date="2026-03-05") == ("", None)
    assert ranked(bot, players="bots") == ("bot", 1)
    assert list(audit.mismatches()) == []


def test_the_account_page_declares_a_bot_only_when_confirmed(api):
    api.get("/accounts/bot/")
    assert not Player.objects.get().is_bot
    api.post("/accounts/bot/")
    assert Player.objects.get().is_bot


def test_a_club_sees_its_members_even_those_who_opted_out(players, club, make_api):
    ana = make_api(players["ana"])

    assert ranked(ana, club=club.pk) == ("script* oculta ana", 3)
    assert ranked(ana, club=club.pk, players="people") == ("oculta ana", 2)
    assert ranked(ana, club=club.pk, players="bots") == ("bot", None)
    page = ana.get("/leaderboards/total/", {"club": club.pk}).text
    assert "/players/script/" in page
    assert "oculta" in page
    assert "/players/oculta/" not in page
    players["oculta"].is_active = False
    players["oculta"].save()
    assert ranked(ana, club=club.pk) == ("script* ana", 2)


def test_an_outsider_learns_nothing_of_a_club(players, club, make_api, guest_api):
    for client in (make_api(players["fora"]), guest_api):
        real, unknown = (client.get(BOARD, {"club": each}) for each in (club.pk, uuid4()))
        assert (real.status_code, real.json()) == (404, unknown.json())
        assert client.get("/leaderboards/total/", {"club": club.pk}).status_code == 404
        for page in ("/leaderboards/total/", "/players/ana/", "/api/v1/players/ana/", "/clubs/"):
            text = client.get(page).text
            assert club.name not in text
            assert str(club.pk) not in text
