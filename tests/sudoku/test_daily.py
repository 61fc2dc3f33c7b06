from datetime import date, datetime

import pytest
from django.db import IntegrityError, transaction
from django.utils import timezone

from sudoku.models import Daily, DailySetting, DifficultyPreset, Game, Puzzle
from sudoku.rules.generator import GradedPuzzle
from sudoku.services import daily, pool, review
from tests.sudoku.known import GAMES, GIVENS, SOLUTION, Played, leaders, refusal

DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def ten_minutes_to_midnight(clock, monkeypatch):
    """On 10 March in the site's time zone, when it is already the 11th in UTC."""
    clock.move_to(datetime(2026, 3, 10, 23, 50, tzinfo=timezone.get_default_timezone()).timestamp())
    monkeypatch.setattr(pool, "generate", lambda *_, **__: GradedPuzzle(GIVENS, SOLUTION, 20))


def test_everyone_gets_one_attempt_at_the_same_puzzle(api, stranger_api, guest_api):
    first, again, other = (c.post(GAMES, {"daily": True}) for c in (api, api, stranger_api))

    assert [answer.status_code for answer in (first, again, other)] == [201, 200, 201]
    assert first.json()["id"] == again.json()["id"] != other.json()["id"]
    assert (first.json()["daily"], first.json()["preset"]) == ("2026-03-10", "medio")
    assert Puzzle.objects.get().origin == "daily"
    assert guest_api.post(GAMES, {"daily": True}).status_code == 401


def test_todays_date_asks_for_the_same_attempt_as_true(api, guest_api):
    first, again = (api.post(GAMES, {"daily": day}) for day in ("2026-03-10", True))

    assert (first.status_code, again.status_code) == (201, 200)
    assert (first.json()["id"], first.json()["ranking"]) == (again.json()["id"], "ranked")
    assert guest_api.post(GAMES, {"daily": "2026-03-10"}).status_code == 401


def test_the_database_refuses_a_second_attempt(api):
    game = Game.objects.get(pk=Played(api, daily=True).id)
    game.pk = None

    with pytest.raises(IntegrityError), transaction.atomic():
        game.save()


def test_the_loser_of_a_race_to_make_it_gets_the_winners_puzzle(db, monkeypatch):
    day, draw, winners = date(2026, 3, 10), pool.draw_unseen, []

    def overtaken(difficulty):
        monkeypatch.setattr(pool, "draw_unseen", draw)
        winners.append(daily.of_day(day))
        return draw(difficulty)

    monkeypatch.setattr(pool, "draw_unseen", overtaken)

    assert daily.of_day(day).puzzle == winners[0].puzzle == Puzzle.objects.get()


def test_it_cannot_be_paused(api):
    assert refusal(Played(api, daily=True).post("pause")) == (409, "pause_not_allowed")


def test_solved_on_its_day_it_feeds_two_boards_until_voided(api, clock):
    game = Played(api, daily=True)
    clock.shift(200)

    assert game.solve()["solution"] == SOLUTION
    assert leaders(api) == leaders(api, "sudoku-daily") == [("jogadora", 3500)]
    assert leaders(api, "sudoku-medio") == []
    review.void(Game.objects.get())
    assert leaders(api) == leaders(api, "sudoku-daily") == []


def test_solved_after_midnight_it_is_unranked(api, clock):
    game = Played(api, daily=True)
    clock.shift(599)
    assert game.get()["ranking"] == "ranked"
    clock.shift(1)

    assert game.get()["ranking"] == game.solve()["ranking"] == "unranked"
    assert leaders(api) == leaders(api, "sudoku-daily") == []
    assert Played(api, daily=True).get()["daily"] == "2026-03-11"


def test_giving_up_shows_the_solution_only_after_midnight(api, clock):
    game = Played(api, daily=True)

    assert game.post("abandon").json()["solution"] is None
    assert api.get(GAMES).json()["results"][0]["solution"] is None
    clock.shift(600)
    assert game.get()["solution"] == SOLUTION


def test_a_past_daily_is_for_everyone_and_unranked(api, guest_api):
    played = [Played(client, daily="2025-03-10") for client in (api, guest_api)]

    assert [game.post("pause").json()["ranking"] for game in played] == ["unranked"] * 2
    assert Daily.objects.count() == 1


@pytest.mark.parametrize("day", ["2026-03-11", "2025-03-09", "soon", False, 1, []])
def test_other_days_are_refused(api, day):
    assert refusal(api.post(GAMES, {"daily": day})) == (400, "invalid")


def test_a_change_of_preset_waits_for_the_next_day(api, stranger_api, staff, clock):
    Played(api, daily=True)
    hard = DifficultyPreset.objects.get(slug="dificil")
    staff.post("/admin/sudoku/dailysetting/1/change/", {"preset": hard.pk}, format="multipart")

    assert DailySetting.objects.get().preset == hard
    assert Played(stranger_api, daily=True).get()["preset"] == "medio"
    clock.shift(600)
    assert Played(api, daily=True).get()["preset"] == "dificil"


def test_the_streak_lasts_until_a_day_is_missed(api, player, clock):
    streaks = []
    for solves in (True, True, False, True):
        if solves:
            game = Played(api, daily=True)
            clock.shift(40)
            game.solve()
        clock.shift(DAY)
        streaks.append(daily.today_for(player).streak)

    assert streaks == [1, 2, 0, 1]
    assert daily.streak(player).longest == 2


def test_with_every_preset_retired_there_is_no_daily(api):
    DifficultyPreset.objects.update(is_retired=True)

    assert refusal(api.post(GAMES, {"daily": True})) == (409, "no_puzzle")
