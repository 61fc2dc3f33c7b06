"""Scripts rank as they always have, and are marked."""

import pytest

from site_config.accounts.tokens import issue_token
from tests.sudoku.known import GIVENS, Played


@pytest.fixture
def script(make_api, player):
    client = make_api()
    client.credentials(HTTP_AUTHORIZATION=f"Bearer {issue_token(player=player, name='')[1]}")
    return client


def row(client, slug="sudoku"):
    [only] = client.get(f"/api/v1/leaderboards/{slug}/").json()["results"]
    return only


def test_a_tokens_game_ranks_and_is_tagged(start, script, clock, guest_api):
    game = start(script)
    clock.shift(200)

    score = game.solve()["score"]

    assert row(guest_api) == {"rank": 1, "username": "jogadora", "score": score, "api": True}


def test_moves_that_come_with_a_pause_are_tagged_too(game, script, clock, api):
    script.post(f"{game.url}pause/", {"moves": [{"cell": 1, "value": 1}]})
    game.post("resume")
    clock.shift(200)
    game.solve()

    assert row(api)["api"]


def test_reading_pausing_and_unranked_play_set_no_tag(start, script, clock, api):
    Played(script, puzzle=GIVENS).solve()
    game = start()
    for action in ("pause", "resume"):
        assert script.post(f"{game.url}{action}/", {}).status_code == 200
    assert script.get(game.url).status_code == 200
    clock.shift(200)
    game.solve()

    assert not row(api)["api"]


def test_a_best_score_comes_with_the_time_of_its_own_game(start, clock, api):
    for seconds in (300, 185, 400):
        game = start()
        clock.shift(seconds)
        game.solve()

    assert row(api, "sudoku-facil")["seconds"] == 185
    assert "3:05" in api.get("/leaderboards/sudoku-facil/").text
    shown = api.get("/api/v1/players/jogadora/").json()["games"]["sudoku"]
    [best] = shown["bests"]
    assert (best["preset"], best["solved"], best["seconds"]) == ("facil", 3, 185)
    assert best["score"] == row(api, "sudoku-facil")["score"]
    assert "3:05" in api.get("/players/jogadora/").text
