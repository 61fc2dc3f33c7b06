import pytest

from sudoku.models import Game, Puzzle
from sudoku.rules.generator import GradedPuzzle
from sudoku.services import pool
from tests.sudoku.known import GAMES, GIVENS, SOLUTION, Played, refusal

ANALYSE = "/api/v1/sudoku/analyse/"
# Bare, with a right digit, with a clashing one, and complete.
GUESSES = [GIVENS, "1" + GIVENS[1:], "9" + GIVENS[1:], SOLUTION]


def refusals(client):
    asked = [client.post(url, {"puzzle": grid}) for url in (ANALYSE, GAMES) for grid in GUESSES]
    return {refusal(answer) for answer in asked}


@pytest.fixture
def daily_game(api, clock, monkeypatch):
    monkeypatch.setattr(pool, "generate", lambda *args: GradedPuzzle(GIVENS, SOLUTION, 20))
    return Played(api, daily=True)


def test_an_open_ranked_game_is_neither_analysed_nor_imported(game, api):
    assert refusals(api) == {(409, "puzzle_in_play")}
    game.post("abandon")

    answer = api.post(ANALYSE, {"puzzle": GIVENS})

    assert (answer.json()["solutions"], answer.json()["rating"]) == (1, 1.0)
    assert SOLUTION not in answer.text


def test_todays_daily_is_refused_to_everyone_until_midnight(daily_game, guest_api, clock):
    assert refusals(guest_api) == {(409, "puzzle_in_play")}
    clock.shift(25 * 60 * 60)
    assert guest_api.post(ANALYSE, {"puzzle": GIVENS}).status_code == 200


def test_an_import_is_unranked_and_its_puzzle_goes_with_its_game(api):
    game = Played(api, puzzle=GIVENS).get()
    pool.forget_unused()

    assert (game["ranking"], game["imported"], Puzzle.objects.count()) == ("unranked", True, 1)
    Game.objects.all().delete()
    pool.forget_unused()
    assert Puzzle.objects.count() == 0


@pytest.mark.parametrize("last_action", ["resume", "abandon"])
def test_nothing_holds_a_solution_that_is_still_secret(daily_game, api, staff, last_action):
    game = daily_game
    answers = [game.post("hints", {"kind": kind}) for kind in ("errors", "missing", "step")]
    answers += [game.fill({1: 1}), game.post(last_action)]
    pages = [GAMES, game.url, f"/sudoku/?game={game.id}", "/sudoku/profile/"]
    screens = ["game/", f"game/{game.id}/change/", f"puzzle/{Puzzle.objects.get().pk}/change/"]
    answers += [api.get(page) for page in pages]
    answers += [staff.get(f"/admin/sudoku/{screen}") for screen in screens]

    assert {answer.status_code for answer in answers} == {200}
    answers.append(api.get(f"/sudoku/games/{game.id}/review/", follow=True))
    assert [answer for answer in answers if SOLUTION in answer.text] == []
