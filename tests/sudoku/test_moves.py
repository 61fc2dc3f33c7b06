import pytest

from tests.sudoku.known import ANSWERS, GIVENS, SOLUTION, leaders, refusal


def test_moves_fill_replace_and_erase(game):
    assert game.fill({1: 7, 2: 8}).json()["board"][:4] == "7804"
    assert game.fill({1: 0, 2: 9}).json()["board"][:4] == "0904"
    assert game.get()["board"][:4] == "0904"


def test_notes_are_stored_sorted_and_replaced(game):
    game.post("moves", {"moves": [{"cell": 1, "notes": [9, 1, 3, 1]}, {"cell": 2, "notes": [4]}]})
    game.post("moves", {"moves": [{"cell": 2, "notes": []}]})

    assert game.get()["notes"] == {"1": [1, 3, 9]}


def test_a_given_refuses_the_whole_list(game):
    response = game.fill({1: 1, 4: 9})

    assert refusal(response) == (409, "given_cell")
    assert response.json()["detail"] == "Cell 4 is a given, and cannot change."
    assert game.get()["board"] == GIVENS


@pytest.mark.parametrize(
    "move",
    [
        {"cell": 0, "value": 1},
        {"cell": 82, "value": 1},
        {"cell": "2", "value": 1},
        {"cell": 2, "value": 10},
        {"cell": 2, "value": True},
        {"cell": 2, "value": None},
        {"cell": 2, "notes": [0]},
        {"cell": 2, "notes": "12"},
        {"cell": 2, "value": 1, "notes": [1]},
        {"cell": 2},
        [2, 1],
        None,
    ],
    ids=str,
)
def test_a_malformed_move_refuses_the_whole_list(game, move):
    response = game.post("moves", {"moves": [{"cell": 1, "value": 1}, move]})

    assert refusal(response) == (400, "invalid")
    assert response.json()["detail"].startswith("moves: [1]")
    assert game.get()["board"] == GIVENS


@pytest.mark.parametrize("body", ['{"moves": [', "[]", "{}", '{"moves": []}', '{"moves": 1}'])
def test_a_malformed_body_is_refused(game, body):
    assert refusal(game.post("moves", body, content_type="application/json")) == (400, "invalid")


def test_a_full_wrong_board_stays_open_and_tells_nothing(game):
    full = game.fill(ANSWERS | {81: 1}).json()

    assert (full["status"], full["solution"], full["hints"]["wrong_cells"]) == ("active", None, [])


def test_a_right_board_ends_the_game(game):
    solved = game.solve()

    assert (solved["status"], solved["solution"]) == ("solved", SOLUTION)


def test_a_retried_last_move_is_answered_again_and_counts_once(game, api, clock):
    clock.shift(300)

    first, again = (game.fill(ANSWERS, headers={"Idempotency-Key": "k"}) for _ in range(2))

    assert again.json() == first.json()
    assert leaders(api) == [("jogadora", 1500)]


def test_a_move_makes_few_queries(game, django_assert_num_queries):
    # The session and its player; a savepoint and its release; two locks and the update.
    with django_assert_num_queries(7):
        game.fill({1: 1, 2: 2, 3: 3})
