from dataclasses import replace

import pytest

from sudoku.api.play import GameViewSet
from sudoku.limits import NEW_GAMES
from sudoku.models import DifficultyPreset, Game
from sudoku.rules.solver import solutions
from tests.conftest import PASSWORD
from tests.sudoku.known import GAMES, GIVENS, SOLUTION, leaders, refusal


def test_the_stock_presets_are_offered_in_order(guest_api):
    presets = guest_api.get("/api/v1/sudoku/presets/").json()["results"]

    assert [list(preset.values()) for preset in presets] == [
        ["facil", "Fácil", 1.0, 1.2, 36, 1000, 300, 20, 100, 50, 150],
        ["medio", "Médio", 1.5, 2.3, 28, 2000, 600, 30, 200, 100, 300],
        ["dificil", "Difícil", 2.5, 3.4, 17, 4000, 900, 45, 400, 200, 600],
        ["especialista", "Especialista", 3.6, 4.4, 17, 8000, 1500, 60, 800, 400, 1200],
        ["diabolico", "Diabólico", 4.5, 7.4, 17, 16000, 2400, 60, 1600, 800, 2400],
    ]


def test_a_game_starts_on_a_fitting_puzzle_even_with_no_worker(api):
    response = api.post(GAMES, {"preset": "dificil"})

    game = response.json()
    assert response.status_code == 201
    assert (game["status"], game["ranking"], game["preset"]) == ("active", "ranked", "dificil")
    assert (game["score"], game["solution"], game["notes"]) == (None, None, {})
    assert 2.5 <= game["rating"] <= 3.4
    assert game["board"] == game["givens"]
    assert len(solutions(game["givens"])) == 1


@pytest.mark.parametrize("preset", ["nope", "medio", 3, None, ["facil"], "a\0"])
def test_only_an_offered_preset_starts_a_game(api, preset):
    DifficultyPreset.objects.filter(slug="medio").update(is_retired=True)

    response = api.post(GAMES, {"preset": preset})

    assert refusal(response) == (400, "invalid")
    assert list(response.json()["errors"]) == ["preset"]
    assert not Game.objects.exists()


def test_a_retried_start_makes_one_game(api):
    first, again = (
        api.post(GAMES, {"preset": "facil"}, headers={"Idempotency-Key": "k"}) for _ in range(2)
    )

    assert (again.status_code, again.json()) == (201, first.json())
    assert Game.objects.count() == 1


def test_starting_is_limited_and_moving_is_not(start, api, monkeypatch):
    monkeypatch.setitem(GameViewSet.limits, "create", replace(NEW_GAMES, per_player=1))
    game = start()

    assert refusal(api.post(GAMES, {"preset": "facil"})) == (429, "throttled")
    assert [game.fill({1: value}).status_code for value in (4, 5)] == [200, 200]


def test_games_are_listed_newest_first_and_by_status(
    start, api, clock, stranger_api, django_assert_max_num_queries
):
    older = start()
    clock.shift(1)
    newer = start()
    start(stranger_api)
    older.post("pause")

    with django_assert_max_num_queries(3):
        everything = api.get(GAMES).json()["results"]
    paused = api.get(GAMES, {"status": "paused"}).json()["results"]

    assert [game["id"] for game in everything] == [newer.id, older.id]
    assert [game["id"] for game in paused] == [older.id]
    assert refusal(api.get(GAMES, {"status": "won"})) == (400, "invalid")


@pytest.mark.parametrize("action", ["moves", "hints", "pause", "resume", "abandon"])
def test_nobody_else_reaches_a_game(game, stranger_api, guest_api, action):
    before = game.get()
    body = {"moves": [{"cell": 1, "value": 1}], "kind": "errors"}

    for other in (stranger_api, guest_api):
        assert refusal(other.get(game.url)) == (404, "not_found")
        assert refusal(other.post(f"{game.url}{action}/", body)) == (404, "not_found")
    assert game.get() == before


def test_abandoning_shows_the_solution_and_scores_nothing(game, api):
    ended = game.post("abandon").json()

    assert (ended["status"], ended["ranking"], ended["score"]) == ("abandoned", "unranked", None)
    assert (ended["board"], ended["solution"]) == (GIVENS, SOLUTION)
    assert leaders(api) == []


@pytest.mark.parametrize("action", ["moves", "hints", "pause", "resume", "abandon"])
def test_an_ended_game_takes_no_more(game, action):
    game.solve()

    body = {"moves": [{"cell": 1, "value": 2}], "kind": "errors"}
    assert refusal(game.post(action, body)) == (409, "game_over")


def test_signing_in_adopts_unfinished_games_which_stay_unranked(start, guest_api, player, clock):
    unfinished, finished = start(guest_api), start(guest_api)
    finished.solve()

    form = {"login": player.username, "password": PASSWORD}
    guest_api.post("/accounts/login/", form, format="multipart")
    clock.shift(100)

    assert [str(game.pk) for game in Game.objects.filter(player=player)] == [unfinished.id]
    assert unfinished.solve()["ranking"] == "unranked"
    assert leaders(guest_api) == []


def test_the_page_opens_ones_own_game_and_never_holds_its_solution(game, api, stranger_api):
    own = api.get("/sudoku/", {"game": "not-an-id"})
    foreign = stranger_api.get("/sudoku/", {"game": game.id})

    assert own.context["setup"]["game"]["id"] == game.id
    assert SOLUTION not in own.text
    assert foreign.context["setup"]["game"] is None


def test_a_retired_preset_is_refused_in_words_that_a_player_understands(api):
    DifficultyPreset.objects.filter(slug="medio").update(is_retired=True)

    response = api.post(GAMES, {"preset": "medio"}, headers={"Accept-Language": "en"})

    assert response.json()["errors"] == {
        "preset": ["This difficulty is no longer on offer. Choose another."]
    }


@pytest.mark.parametrize("action", ["moves", "hints", "pause", "resume", "abandon"])
def test_broken_json_changes_no_game(game, action):
    game.post("pause")

    response = game.client.generic("POST", f"{game.url}{action}/", "{", "application/json")

    assert refusal(response) == (400, "invalid")
    assert game.get()["status"] == "paused"
