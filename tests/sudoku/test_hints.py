from sudoku.services import grading
from tests.sudoku.known import ANSWERS, refusal


def test_errors_marks_every_digit_that_differs_from_the_solution(game):
    game.fill({1: 2, 2: 1, 3: 3})

    answer = game.hint("errors")

    assert (answer["charged"], answer["wrong_cells"]) == (100, [1, 2])
    assert answer["game"]["hint_cost"] == 100
    assert "missing" not in answer


def test_a_mark_stays_until_its_cell_changes(game):
    game.fill({1: 2, 2: 1})
    game.hint("errors")

    game.fill({1: 2, 2: 7, 3: 9})
    game.fill({2: 1})

    assert game.get()["hints"]["wrong_cells"] == [1]


def test_missing_counts_wrong_digits_too_and_never_goes_below_zero(game):
    game.fill({1: 9, 2: 9, 3: 3})

    answer = game.hint("missing")

    assert answer["charged"] == 50
    assert answer["missing"] == dict.fromkeys("346789", 0) | {"1": 1, "2": 1, "5": 1}


def test_counts_are_kept_as_they_were_bought(game):
    assert game.get()["hints"]["missing"] is None
    bought = game.hint("missing")["missing"]

    hints = game.fill({1: 1}).json()["hints"]

    assert (hints["missing"], hints["missing_is_stale"]) == (bought, True)


def test_a_hint_is_charged_once_for_each_set_of_digits(game):
    charges = [game.hint("errors")["charged"]]
    game.post("moves", {"moves": [{"cell": 1, "notes": [1]}]})
    charges += [game.hint("errors")["charged"], game.hint("missing")["charged"]]
    game.fill({1: 5})
    charges += [game.hint("errors")["charged"]]
    back = game.fill({1: 0}).json()
    charges += [game.hint("errors")["charged"]]

    assert charges == [100, 0, 50, 100, 0]
    assert back["hints"]["free"] == ["errors", "missing"]
    assert game.get()["hint_cost"] == 250


def test_an_unknown_kind_is_refused(game):
    assert refusal(game.post("hints", {"kind": "solution"})) == (400, "invalid")


def test_a_step_is_charged_once_and_returns_after_a_reload(game):
    first, again = game.hint("step"), game.hint("step")
    step = first["step"]

    assert (first["charged"], again["charged"]) == (150, 0)
    assert step["value"] == ANSWERS[step["cell"]]
    assert game.get()["hints"]["step"] == again["step"] == step
    assert game.fill({1: 7}).json()["hints"]["step_is_stale"]
    wrong = game.hint("step")["step"]
    assert (wrong["cell"], wrong["value"]) == (1, 0)


def test_a_step_overtaken_by_a_move_is_not_charged(game, monkeypatch):
    next_hint = grading.next_hint

    def overtaken(*asked):
        game.fill({1: 1})
        return next_hint(*asked)

    monkeypatch.setattr(grading, "next_hint", overtaken)

    assert refusal(game.post("hints", {"kind": "step"})) == (409, "board_changed")
    assert game.get()["hint_cost"] == 0
