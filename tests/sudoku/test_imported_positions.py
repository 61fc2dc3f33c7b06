from sudoku.models import Game
from tests.sudoku.known import GIVENS, SOLUTION, Played

PAGE = "/sudoku/import/"
ONE_PLACED = f":0000:x:+1{GIVENS[1:]}:::"
TWO_PLACED = f":0000:x:+1+2{GIVENS[2:]}:999::"


def test_a_game_started_from_a_position_keeps_its_digits_and_notes(api):
    game = Played(api, puzzle=TWO_PLACED).get()

    assert (game["givens"], game["board"]) == (GIVENS, "12" + GIVENS[2:])
    assert game["notes"] == {"3": [3], "41": [9], "81": [5]}


def test_a_saved_game_that_was_solved_starts_afresh(api):
    assert Played(api, puzzle=f"[Puzzle]\n{GIVENS}\n[State]\n{SOLUTION}").get()["board"] == GIVENS


def test_the_page_tells_two_positions_of_one_puzzle_apart(client, db):
    text = f"{ONE_PLACED}\n{TWO_PLACED}"
    name, _position = client.get(PAGE, {"puzzle": text}).context["page"][1]

    client.post(PAGE, {"puzzle": text, "play": name})

    assert Game.objects.get().board == "12" + GIVENS[2:]
