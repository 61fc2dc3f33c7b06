import pytest

from sudoku.models import DifficultyPreset, Puzzle
from sudoku.rules.solver import solutions
from sudoku.services import offline, pool
from tests.sudoku.known import GIVENS, stock_pool

ROUTE = "/api/v1/sudoku/offline-puzzles/"


@pytest.fixture
def two_levels(db):
    DifficultyPreset.objects.exclude(slug__in=["facil", "medio"]).delete()


def test_a_new_site_makes_one_level_at_a_time_and_leaves_the_pool_alone(api, two_levels):
    stock_pool()
    first, second = (api.get(ROUTE).json()["levels"] for _ in range(2))

    assert [(level["preset"], len(level["puzzles"])) for level in first] == [
        ("facil", 3),
        ("medio", 0),
    ]
    dealt = [puzzle for level in second for puzzle in level["puzzles"]]
    assert len({puzzle["givens"] for puzzle in dealt}) == 6
    assert all(solutions(puzzle["givens"]) == [puzzle["solution"]] for puzzle in dealt)
    assert Puzzle.objects.pooled().get().givens == GIVENS
    assert Puzzle.objects.count() == 3


def test_the_worker_stops_at_enough_originals(two_levels, monkeypatch):
    monkeypatch.setattr(offline, "ORIGINALS", 1)
    offline.top_up()
    offline.top_up()

    assert Puzzle.objects.filter(origin="offline", in_pool=False).count() == 2


def test_no_game_gets_one_of_them_nor_its_shuffle(two_levels, monkeypatch):
    offline.top_up()
    monkeypatch.setattr(pool, "ENOUGH_VARIETY", 0)

    drawn = pool.draw(DifficultyPreset.objects.get(slug="facil").difficulty, for_guest=False)

    assert (drawn.pk, drawn.origin) == (None, "generated")


def test_a_level_that_cannot_be_generated_comes_empty(two_levels, monkeypatch):
    monkeypatch.setattr(offline, "generate", lambda *arguments: None)
    assert [level.puzzles for level in offline.deal()] == [[], []]
