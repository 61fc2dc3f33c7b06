from tests.sudoku.known import ANSWERS, GIVENS, refusal


def test_pausing_stops_the_clock(game, clock):
    clock.shift(10.6)
    game.post("pause")
    clock.shift(20)
    game.post("pause")
    clock.shift(25)
    paused = game.get()
    game.post("resume")
    clock.shift(5.6)
    resumed = game.post("resume").json()

    assert (paused["seconds"], paused["paused_seconds"]) == (10, 45)
    assert (resumed["seconds"], resumed["paused_seconds"]) == (16, 45)


def test_a_paused_game_is_hidden_and_takes_no_move_or_hint(game):
    game.post("moves", {"moves": [{"cell": 1, "notes": [1]}]})

    paused = game.post("pause").json()

    assert [paused[name] for name in ("givens", "board", "hints", "notes")] == [*[None] * 3, {}]
    assert refusal(game.fill({1: 1})) == (409, "game_paused")
    assert refusal(game.post("hints", {"kind": "missing"})) == (409, "game_paused")
    resumed = game.post("resume").json()
    assert (resumed["board"], resumed["notes"]) == (GIVENS, {"1": [1]})


def test_a_pause_may_bring_the_last_moves(game):
    assert game.post("pause", {"moves": [{"cell": 1, "value": 8}]}).json()["status"] == "paused"
    assert game.post("resume").json()["board"][0] == "8"

    winning = [{"cell": cell, "value": value} for cell, value in ANSWERS.items()]
    assert game.post("pause", {"moves": winning}).json()["status"] == "solved"


def test_the_clock_stops_when_the_game_ends(game, clock):
    clock.shift(42)
    game.solve()
    clock.shift(1000)

    assert game.get()["seconds"] == 42


def test_a_clock_set_back_gives_no_negative_time(game, clock):
    clock.shift(-300)

    assert game.solve()["seconds"] == 0
