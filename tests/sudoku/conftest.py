import pytest
import time_machine

from sudoku.services import pool
from tests.sudoku.known import Played, stock_pool


@pytest.fixture
def clock():
    """Stands still until a test calls `shift`, far from the end of a day or of a limit's window."""
    with time_machine.travel("2026-03-04 15:00 +0000", tick=False) as traveller:
        yield traveller


@pytest.fixture
def start(clock, api, monkeypatch):
    """Start a Fácil game on the known puzzle."""
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)

    def start_game(client=api):
        stock_pool()
        return Played(client)

    return start_game


@pytest.fixture
def game(start):
    return start()


@pytest.fixture
def staff(make_api, make_player):
    return make_api(make_player("equipe", is_staff=True, is_superuser=True))
