import pytest
from django.utils import timezone

from sudoku.models import Daily, DifficultyPreset, Puzzle
from sudoku.rules.generator import GradedPuzzle
from sudoku.services.challenges import entering
from tests.sudoku.challenges.driving import CHALLENGES, Hosted
from tests.sudoku.known import (
    GIVENS,
    SOLUTION,
    Played,
    leaders,
    refusal,
    stock_pool,
)


def test_a_new_challenge_is_open_for_two_days_and_its_host_is_not_entered(challenge, clock):
    assert challenge.made["url"] == f"http://testserver{challenge.page}"
    assert [challenge.made[key] for key in ("status", "game", "results")] == ["open", None, []]
    clock.shift(48 * 3600 - 1)
    assert challenge.get()["status"] == "open"
    clock.shift(1)
    assert challenge.get()["status"] == "closed"
    assert refusal(challenge.post("join")) == (409, "challenge_closed")


def test_equal_scores_share_a_rank_and_progress_counts_wrong_digits_too(
    challenge, api, stranger_api, make_api, clock
):
    clock.shift(500)
    first, second = challenge.play(api), challenge.play(stranger_api)
    helped, quitter, slow = (
        challenge.play(make_api(), name=name) for name in ("Bia", "Caio", "Davi")
    )
    helped.hint("errors")
    assert ("Bia", 100) in challenge.table("name", "hint_cost")
    quitter.post("abandon")
    slow.fill({1: 9, 2: 2})
    clock.shift(200)
    for game in (first, second, helped):
        game.solve()

    assert challenge.table("rank", "score", "seconds", "status", "filled", "guest") == [
        (1, 1600, 200, "solved", 5, False),
        (1, 1600, 200, "solved", 5, False),
        (3, 1500, 200, "solved", 5, True),
        (None, None, None, "active", 2, True),
        (None, None, None, "abandoned", 0, True),
    ]
    assert leaders(api) == []


def test_there_is_one_attempt_with_no_pause(challenge, api):
    game = challenge.play(api)
    assert refusal(game.post("pause")) == (409, "pause_not_allowed")
    game.post("abandon")
    assert challenge.play(api).id == game.id
    assert game.get()["challenge"] == challenge.id


def test_the_presets_figures_are_copied_when_it_is_made(challenge, api):
    DifficultyPreset.objects.update(base_points=7)
    assert challenge.play(api).solve()["score"] == 2000


def test_a_game_open_at_the_close_goes_on_outside_the_table(challenge, stranger_api, clock):
    game = challenge.play(stranger_api)
    game.fill({1: 1})
    assert challenge.post("close").json()["status"] == "closed"
    clock.shift(5)
    assert game.solve()["status"] == "solved"
    assert challenge.table("rank", "status", "filled") == [(None, "active", 1)]
    assert challenge.post("join", stranger_api).status_code == 200


@pytest.mark.parametrize(
    "name", ["JOGADORA", "j\u043egadora", "joão  SILVA", "Jo\u200bão Silva", "Bia"]
)
def test_a_guest_cannot_pass_for_an_account_an_entrant_or_the_host(player, make_api, name):
    challenge = Hosted(make_api(), name="Bia")
    challenge.play(make_api(), name=" João Silva ")
    assert refusal(challenge.post("join", make_api(), name=name)) == (409, "name_taken")
    challenge.play(challenge.host, name="Bia")
    assert sorted(challenge.table("name")) == [("Bia",), ("João Silva",)]


@pytest.mark.parametrize("body", [{}, {"name": " \u3164\u200b"}, {"name": "a" * 31}, {"name": 7}])
def test_a_guest_needs_a_name_that_shows(challenge, guest_api, body):
    assert list(challenge.post("join", guest_api, **body).json()["errors"]) == ["name"]


@pytest.mark.parametrize(
    "body",
    [{}, {"preset": "nada"}, {"preset": "facil", "hours": 337}, {"preset": "facil", "hours": 0}],
)
def test_bad_settings_are_refused(api, body):
    assert refusal(api.post(CHALLENGES, body)) == (400, "invalid")


@pytest.mark.parametrize("field", ["title", "name"])
def test_a_text_that_normalising_makes_too_long_is_refused(guest_api, field):
    stock_pool()
    # NFC makes three characters of this one.
    answer = guest_api.post(CHALLENGES, {"preset": "facil", field: "\ufb2c" * 30})
    assert (answer.status_code, list(answer.json()["errors"])) == (400, [field])


def test_a_full_challenge_takes_nobody_else(challenge, api, stranger_api, monkeypatch):
    monkeypatch.setattr(entering, "MAX_ENTRIES", 1)
    challenge.play(api)
    assert refusal(challenge.post("join", stranger_api)) == (409, "challenge_full")


def test_only_the_host_starts_closes_and_removes(race, stranger_api, guest_api):
    race.post("join", stranger_api)
    for other in (stranger_api, guest_api):
        answers = [
            race.post("start", other),
            race.post("close", other),
            race.remove("estranho", other),
        ]
        assert [answer.status_code for answer in answers] == [403] * 3
    assert (race.get()["status"], race.table("name")) == ("waiting", [("estranho",)])


def test_one_who_is_removed_gets_no_second_attempt(challenge, guest_api):
    game = challenge.play(guest_api, name="Feio")
    assert challenge.remove("Feio").status_code == 204
    game.solve()
    assert challenge.table("name") == []
    assert challenge.get(guest_api)["is_removed"]
    assert refusal(challenge.post("join", guest_api, name="Bia")) == (409, "entry_removed")


def test_a_solved_game_stands_first_under_its_own_figures(game, api, stranger_api, clock):
    assert refusal(api.post(CHALLENGES, {"game": game.id})) == (409, "game_not_solved")
    clock.shift(200)
    game.solve()
    DifficultyPreset.objects.update(base_points=7)
    assert stranger_api.post(CHALLENGES, {"game": game.id}).status_code == 404

    challenge = Hosted(api, game=game.id)
    rival = challenge.play(stranger_api)
    clock.shift(300)
    rival.solve()

    assert challenge.table("rank", "name", "score") == [
        (1, "jogadora", 1600),
        (2, "estranho", 1500),
    ]
    assert leaders(api) == [("jogadora", 1600)]
    assert refusal(stranger_api.post(CHALLENGES, {"game": rival.id})) == (409, "puzzle_in_play")


def test_todays_daily_cannot_become_a_challenge(api):
    puzzle = Puzzle.of(GradedPuzzle(GIVENS, SOLUTION, 12))
    puzzle.save()
    Daily.objects.create(
        date=timezone.localdate(), preset=DifficultyPreset.objects.first(), puzzle=puzzle
    )
    game = Played(api, daily=True)
    game.solve()
    assert refusal(api.post(CHALLENGES, {"game": game.id})) == (409, "puzzle_in_play")
    assert api.get("/api/v1/sudoku/streak/").json() == {
        "date": str(timezone.localdate()),
        "streak": 1,
    }


def test_there_is_one_rematch_with_the_same_settings(api, guest_api):
    old = Hosted(api, live=True, hours=3, title="Terça")
    old.post("join", guest_api, name="Bia")
    stock_pool()

    made, followed = old.post("rematch", guest_api), old.post("rematch")

    assert (made.status_code, followed.status_code) == (201, 200)
    new = made.json()
    assert new["id"] == followed.json()["id"] == old.get()["rematch"] != old.id
    assert [new[key] for key in ("status", "title", "host", "is_host")] == [
        "waiting",
        "Terça",
        "Bia",
        True,
    ]
    assert new["closes_at"] == old.made["closes_at"]


def test_a_retired_difficulty_has_no_rematch(challenge):
    DifficultyPreset.objects.update(is_retired=True)
    assert refusal(challenge.post("rematch")) == (409, "no_puzzle")


def test_the_link_to_send_has_the_sites_public_address(challenge, settings):
    settings.PUBLIC_URL = "http://escola.example"
    assert challenge.get()["url"] == f"http://escola.example{challenge.page}"
