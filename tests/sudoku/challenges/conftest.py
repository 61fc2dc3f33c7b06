import pytest

from site_config.clubs.models import Club, Membership
from sudoku.services import pool
from sudoku.services.challenges import upkeep
from tests.sudoku.challenges.driving import Hosted


@pytest.fixture(autouse=True)
def _known_puzzle_and_still_clock(db, clock, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    yield
    assert list(upkeep.audit()) == []


@pytest.fixture
def challenge(api):
    return Hosted(api)


@pytest.fixture
def race(api):
    return Hosted(api, live=True)


@pytest.fixture
def club(player):
    club = Club.objects.create(name="Turma Secreta")
    Membership.objects.create(club=club, player=player, is_owner=True)
    return club
