from concurrent.futures import ThreadPoolExecutor

import pytest
import time_machine
from django.contrib.auth.models import AnonymousUser
from django.db import connection

from site_config.accounts.models import RateCounter
from site_config.accounts.rate_limits import Limit, RateLimit, forget_past_windows
from site_config.api.problems import refused
from site_config.refusals import Throttled

LIMIT = Limit(name="test", seconds=60, per_player=2, per_address=3)
ONCE = RateLimit("once", uses=1, seconds=60)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel("2026-03-04 12:00:15 +0000", tick=False) as traveller:
        yield traveller


@pytest.fixture
def is_allowed(rf):
    def attempt(user=None, address="127.0.0.1"):
        request = rf.post("/", REMOTE_ADDR=address)
        request.user = user or AnonymousUser()
        try:
            LIMIT.spend(request)
        except Throttled:
            return False
        return True

    return attempt


def test_players_count_by_account_and_guests_by_address(is_allowed, player):
    assert [is_allowed() for _ in range(4)] == [True, True, True, False]
    assert [is_allowed(player) for _ in range(3)] == [True, True, False]
    assert is_allowed(address="127.0.0.2")


def test_a_refusal_says_when_the_window_ends_and_then_it_does(db, clock):
    ONCE.spend("a")
    with pytest.raises(Throttled) as refusal:
        ONCE.spend("a")
    answer = refused(refusal.value)
    assert (answer.status_code, answer["Retry-After"]) == (429, "45")

    clock.shift(46)
    ONCE.spend("a")
    forget_past_windows()
    assert RateCounter.objects.get().count == 1


def test_parallel_requests_do_not_beat_a_limit(transactional_db, is_allowed):
    def attempt(_number):
        try:
            return is_allowed()
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(attempt, range(32))) == 3


def test_a_host_can_turn_limits_off(settings, is_allowed):
    settings.RATE_LIMITS_ON = False

    assert all(is_allowed() for _ in range(10))
