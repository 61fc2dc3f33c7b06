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
        {"cell": 2, "colours": [10]},
        {"cell": 2, "colours": [1], "corner_marks": [1]},
        {"cell": 2, "colours": [1], "was_notes": [], "writer": "a", "sequence": 1},
        {"cell": 2, "value": 1, "was": 10, "writer": "a", "sequence": 1},
        {"cell": 2, "value": 1, "was_notes": [], "writer": "a", "sequence": 1},
        {"cell": 2, "notes": [1], "was": 0, "writer": "a", "sequence": 1},
        {"cell": 2, "value": 1, "revision": 0},
        {"cell": 2, "value": 1, "writer": "a", "sequence": 1},
        {"cell": 2, "value": 1, "was": 0, "writer": "a"},
        {"cell": 2, "value": 1, "was": 0, "sequence": 1},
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


def numbered(*moves):
    origin = {"revision": 0, "writer": "phone"}
    return {"moves": [move | origin | {"sequence": n} for n, move in enumerate(moves, 1)]}


def test_the_solving_edit_may_be_repeated_without_a_key(game, api, clock):
    clock.shift(300)
    moves = [{"cell": cell, "value": value, "was": 0} for cell, value in ANSWERS.items()]
    body = numbered(*moves)

    first, again = (game.post("moves", body) for _ in range(2))

    assert again.json() == first.json()
    assert leaders(api) == [("jogadora", 1500)]
    assert refusal(game.fill(ANSWERS)) == (409, "game_over")


def test_a_repeat_spares_what_another_device_did_since(game):
    body = numbered({"cell": 1, "value": 6, "was": 0}, {"cell": 2, "notes": [2], "was_notes": []})
    assert game.post("moves", body).json()["notes"] == {"2": [2]}
    game.post("moves", {"moves": [{"cell": 1, "value": 0}, {"cell": 2, "notes": [3]}]})

    again = game.post("moves", body).json()

    assert (again["board"], again["notes"], again["revision"]) == (GIVENS, {"2": [3]}, 2)


def test_an_edit_spares_what_a_plain_move_wrote_after_its_revision(game):
    game.post("moves", numbered({"cell": 1, "value": 6, "was": 0}))
    game.fill({1: 0})
    game.fill({1: 6})
    body = numbered({"cell": 1, "value": 6, "was": 0}, {"cell": 1, "value": 7, "was": 6})

    saved = game.post("moves", body).json()

    assert (saved["board"][0], saved["notes"]) == ("6", {"1": [7]})


def test_a_move_makes_few_queries(game, django_assert_max_num_queries):
    body = numbered(*({"cell": cell, "value": cell, "was": 0} for cell in (1, 2, 3)))
    # The session and its player; a savepoint and its release; the lock, the game and the update.
    with django_assert_max_num_queries(7):
        assert game.post("moves", body).json()["board"].startswith("123")
