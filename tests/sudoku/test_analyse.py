import pytest

from sudoku.models import Game, Puzzle
from tests.sudoku.known import GIVENS, refusal

ANALYSE = "/api/v1/sudoku/analyse/"


def test_a_puzzle_is_rated_without_its_solution_and_nothing_is_kept(guest_api):
    answer = guest_api.post(ANALYSE, {"puzzle": f"Title\n{GIVENS}\n{'0' * 81}"}).json()

    assert set(answer) == {"puzzle", "solutions", "rating", "techniques"}
    assert (answer["puzzle"], answer["solutions"], str(answer["rating"])) == (GIVENS, 1, "1.0")
    assert len(answer["techniques"]) == 1
    assert not Game.objects.exists()
    assert not Puzzle.objects.exists()


@pytest.mark.parametrize(
    ("puzzle", "count"), [("0" * 81, 2), ("11" + "0" * 79, 0), ("123456780000000009" + "0" * 63, 0)]
)
def test_without_one_solution_there_is_no_rating(api, puzzle, count):
    answer = api.post(ANALYSE, {"puzzle": puzzle}).json()

    assert answer == {"puzzle": puzzle, "solutions": count, "rating": None, "techniques": []}


@pytest.mark.parametrize("puzzle", [GIVENS[1:], "", "hello", None, [], "\0"])
def test_what_is_no_puzzle_is_refused(api, puzzle):
    assert refusal(api.post(ANALYSE, {"puzzle": puzzle})) == (400, "invalid")


@pytest.mark.parametrize("guess", ["0", "1", "9"])
def test_a_ranked_game_gets_no_verdict_until_it_ends(api, game, guess):
    body = {"puzzle": guess + GIVENS[1:]}

    assert refusal(api.post(ANALYSE, body)) == (409, "puzzle_in_play")
    game.post("abandon")
    assert api.post(ANALYSE, body).status_code == 200
