from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from sudoku import tasks
from sudoku.models import DifficultyPreset, Game, Puzzle
from sudoku.rules.generator import Difficulty
from sudoku.rules.grader import rate
from sudoku.rules.solver import solutions
from sudoku.services import pool
from tests.sudoku.known import GAMES, GIVENS, Played, refusal, stock_pool

EASY = Difficulty(10, 12, 36)


def test_racing_callers_never_get_the_same_puzzle(transactional_db):
    stock_pool(16)

    def draw(_):
        try:
            return pool.draw(EASY, for_guest=False).pk
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        drawn = list(threads.map(draw, range(16)))

    assert sorted(drawn) == sorted(Puzzle.objects.values_list("pk", flat=True))
    assert pool.stock_of(EASY) == 0


def test_guests_leave_a_reserve_for_players(api, guest_api):
    stock_pool(31)

    for _ in range(3):
        assert Played(guest_api).get()["status"] == "active"
    assert pool.stock_of(EASY) == 30

    assert Played(api).get()["givens"] == GIVENS
    assert pool.stock_of(EASY) == 29


@pytest.mark.parametrize("edit", [{"min_rating": "1.5", "max_rating": "1.5"}, {"min_givens": 77}])
def test_after_an_edit_the_pool_serves_only_puzzles_that_fit(api, edit):
    stock_pool()
    DifficultyPreset.objects.filter(slug="facil").update(**edit)

    assert Played(api).get()["givens"] != GIVENS


def test_an_empty_pool_shuffles_an_earlier_puzzle_once_there_is_variety(api, monkeypatch):
    monkeypatch.setattr(pool, "ENOUGH_VARIETY", 2)

    puzzles = [Game.objects.get(pk=Played(api, "medio").id).puzzle for _ in range(3)]

    assert [puzzle.origin for puzzle in puzzles] == ["generated", "generated", "shuffled"]
    assert len({puzzle.givens for puzzle in puzzles}) == 3
    assert solutions(puzzles[2].givens) == [puzzles[2].solution]
    assert 15 <= rate(puzzles[2].givens) == puzzles[2].rating_tenths <= 23

    pool.forget_unused()
    assert Puzzle.objects.count() == 3
    Game.objects.all().delete()
    pool.forget_unused()
    assert list(Puzzle.objects.order_by("pk")) == puzzles[:2]


def test_a_puzzle_is_generated_outside_the_transaction(api, monkeypatch):
    depth, depths, generate = len(connection.atomic_blocks), [], pool.generate
    monkeypatch.setattr(
        pool, "generate", lambda *a: depths.append(len(connection.atomic_blocks)) or generate(*a)
    )

    api.post(GAMES, {"preset": "facil"}, headers={"Idempotency-Key": "k"})

    assert depths == [depth]


def test_a_difficulty_with_no_puzzle_is_refused(api):
    DifficultyPreset.objects.update(min_rating="1.3", max_rating="1.4")

    assert refusal(api.post(GAMES, {"preset": "facil"})) == (409, "no_puzzle")


def test_the_worker_tops_up_the_offered_presets(transactional_db, monkeypatch):
    monkeypatch.setattr(pool, "POOL_SIZE", 2)
    DifficultyPreset.objects.filter(slug="dificil").update(is_retired=True)
    stock_pool()

    tasks.refill_pool.call_local()

    stock = [pool.stock_of(preset.difficulty) for preset in DifficultyPreset.objects.all()]
    assert stock == [2, 2, 0, 2, 2]
