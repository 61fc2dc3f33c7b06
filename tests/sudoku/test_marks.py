"""Corner marks and colours, and the board before the first mistake."""

import pytest

from sudoku.models import Game
from sudoku.services import player_data
from tests.sudoku.known import GIVENS, refusal

MARKS = {"notes": [1, 2], "corner_marks": [2, 3], "colours": [2, 9]}


def marks_in(game):
    return {layer: game[layer] for layer in MARKS}


def test_each_layer_is_saved_apart_exported_and_hidden_while_paused(game, player):
    def exported():
        return marks_in(player_data.export(player)["games"][0])

    game.post("moves", {"moves": [{"cell": 1, layer: marks} for layer, marks in MARKS.items()]})
    assert exported() == {layer: {"0": marks} for layer, marks in MARKS.items()}

    assert marks_in(game.post("pause").json()) == {layer: {} for layer in MARKS}
    assert exported() == dict.fromkeys(MARKS)
    resumed = game.post("resume").json()
    assert marks_in(resumed) == {layer: {"1": marks} for layer, marks in MARKS.items()}


@pytest.mark.parametrize("layer", MARKS)
def test_the_marks_of_two_devices_add_up(game, layer):
    for mark, writer in [(4, "phone"), (7, "laptop")]:
        move = {"cell": 1, layer: [mark], f"was_{layer}": [], "writer": writer, "sequence": 1}
        game.post("moves", {"moves": [move]})

    assert game.get()[layer] == {"1": [4, 7]}


def test_a_given_takes_a_colour_and_no_other_mark(game):
    assert game.post("moves", {"moves": [{"cell": 4, "colours": [1]}]}).json()["colours"] == {
        "4": [1]
    }
    refused = game.post("moves", {"moves": [{"cell": 4, "corner_marks": [1]}]})
    assert refusal(refused) == (409, "given_cell")


def test_the_board_before_a_mistake_is_shown_only_once_errors_are_bought(game, clock):
    for values in [{81: 5}, {3: 7}, {2: 8}, {41: 9}, {3: 3}, {1: 4}]:
        clock.shift(1)
        game.fill(values)
    assert game.get()["hints"]["board_before_mistake"] is None

    hints = game.hint("errors")["game"]["hints"]

    assert hints["board_before_mistake"] == GIVENS[:80] + "5"


def test_a_mistake_older_than_the_timeline_is_erased_with_all_in_the_timeline(game):
    game.fill({1: 4, 81: 5})
    Game.objects.update(timeline=[])
    game.fill({2: 2})

    assert game.hint("errors")["game"]["hints"]["board_before_mistake"] == GIVENS[:80] + "5"
