import pytest

from sudoku.models import Daily, DifficultyPreset, Puzzle
from sudoku.rules.generator import GradedPuzzle
from sudoku.services import pool
from tests.minas.rigging import play
from tests.sudoku.known import GIVENS, SOLUTION, Played


@pytest.fixture(autouse=True)
def _known_daily(monkeypatch):
    monkeypatch.setattr(pool, "generate", lambda *args: GradedPuzzle(GIVENS, SOLUTION, 20))


def test_a_visit_offers_todays_puzzle_without_making_it(api, guest_api):
    assert 'href="/sudoku/?daily">Play today’s<' in api.get("/").text
    assert '?next=%2Fsudoku%2F%3Fdaily">Sign in to play today’s<' in guest_api.get("/").text
    assert not Daily.objects.exists()
    assert not Puzzle.objects.exists()


def test_it_follows_the_players_attempt_and_never_shows_the_givens(api, stranger_api):
    DifficultyPreset.objects.update(min_seconds=0)
    game = Played(api, daily=True)

    assert f'href="/sudoku/?game={game.id}">Continue today’s<' in api.get("/").text
    assert GIVENS[3:30] not in stranger_api.get("/").text
    game.solve()
    assert "Solved today" in api.get("/").text
    assert "1 day in a row" in api.get("/").text


def test_it_offers_no_puzzle_when_every_preset_is_retired(guest_api):
    DifficultyPreset.objects.update(is_retired=True)

    assert "Daily puzzle" not in guest_api.get("/").text


def test_it_shows_todays_leaders_of_each_ranked_game(guest_api, player):
    play(player)

    leaders = guest_api.get("/").context["leaders"]

    shown = {board.slug: [row.username for row in rows] for _game, board, rows in leaders}
    assert shown == {"minas-multiplier": ["jogadora"], "sudoku": []}
