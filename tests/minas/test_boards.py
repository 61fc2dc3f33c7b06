from datetime import datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from minas.models import Round, Statistics, Wallet
from minas.services import rounds, standings, wallets
from site_config.accounts.owners import Owner
from site_config.leaderboards import services as leaderboards
from site_config.leaderboards.models import Standing
from tests.minas.rigging import play

TERMS = {"stake": 10, "mines": 3}


def scores(period="all"):
    rows = Standing.objects.filter(period=period).order_by("first_day", "board")
    return list(rows.values_list("board", "score"))


@pytest.fixture
def set_clock(monkeypatch):
    return lambda moment: monkeypatch.setattr(
        timezone, "now", lambda: datetime.fromisoformat(moment)
    )


def test_the_multiplier_is_cut_to_three_decimals(api, player):
    play(player)  # 3589/2800 is 1.28178…

    assert scores() == [("minas-multiplier", 1281), ("minas-profit", 5)]
    assert "1.281" in api.get("/leaderboards/minas-multiplier/").text


def test_lost_and_abandoned_rounds_count_for_profit_alone(player, set_balance):
    play(player, [4, 7], stake=50)
    play(player, [4], stake=10, end=rounds.abandon)
    set_balance(3)
    wallets.restore(player=player)
    play(player, end=None)

    assert scores() == [("minas-profit", -60)]


def test_only_the_first_hundred_rounds_of_a_local_day_rank(api, player, set_clock):
    set_clock("2026-03-10T20:00-03:00")
    for _ in range(99):
        play(player, [], stake=10, end=rounds.abandon)
    # Already the next day in UTC.
    set_clock("2026-03-10T23:59-03:00")
    hundredth = api.post("/api/v1/minas/rounds/", TERMS).json()
    api.post(f"/api/v1/minas/rounds/{hundredth['id']}/abandon/")
    wallets.restore(player=player)
    late = play(player, end=None)
    set_clock("2026-03-11T00:00-03:00")
    rounds.cash_out(owner=Owner(player=player), round_id=late.pk)

    assert (hundredth["ranked"], hundredth["ranked_rounds_left"], late.ranked) == (True, 0, False)
    assert scores() == [("minas-profit", -1000)]
    assert api.post("/api/v1/minas/rounds/", TERMS).json()["ranked_rounds_left"] == 99


def test_a_round_kept_open_for_days_leaves_its_first_day_alone(player, set_clock):
    set_clock("2026-03-10T12:00-03:00")
    kept = play(player, end=None)
    set_clock("2026-03-12T00:01-03:00")
    rounds.cash_out(owner=Owner(player=player), round_id=kept.pk)

    days = Standing.objects.filter(period="day").values_list("first_day", flat=True)
    assert {str(day) for day in days} == {"2026-03-12"}


def test_a_guest_never_ranks(guest_api):
    started = guest_api.post("/api/v1/minas/rounds/", TERMS).json()
    guest_api.post(f"/api/v1/minas/rounds/{started['id']}/abandon/")

    assert (started["ranked"], started["ranked_rounds_left"], scores()) == (False, None, [])


def test_a_recount_agrees_with_the_running_tally(player, make_player, set_clock):
    rival = make_player("rival")
    for day, cells in [(8, [4, 1]), (9, [7]), (10, [4])]:
        set_clock(f"2026-03-{day:02}T23:59-03:00")
        play(rival, cells, stake=100)
        overnight = play(player, end=None)
        set_clock(f"2026-03-{day + 1:02}T00:01-03:00")
        rounds.cash_out(owner=Owner(player=player), round_id=overnight.pk)
    stored = Standing.objects.values_list(
        "board", "period", "first_day", "player", "score", "reached_at"
    )
    running = set(stored.all())

    for board in standings.boards():
        leaderboards.recount(board, rival.pk)
        leaderboards.recount(board, player.pk)

    assert set(stored.all()) == running
    assert {first_day.day for _, period, first_day, *_ in running if period == "day"} == {8, 9, 10}


def test_a_result_its_payout_and_its_standings_commit_together(player, monkeypatch):
    round_ = play(player, end=None)
    record = leaderboards.record_all

    def fail_after_writing(results):
        record(results)
        raise OSError("disk full")

    monkeypatch.setattr(leaderboards, "record_all", fail_after_writing)
    with pytest.raises(OSError, match="disk full"):
        rounds.cash_out(owner=Owner(player=player), round_id=round_.pk)

    assert (Round.objects.get().status, Wallet.objects.get().balance) == ("active", 980)
    assert (scores(), Statistics.objects.count()) == ([], 0)


def test_every_transaction_locks_its_owner_first(player):
    owner = Owner(player=player)

    def first_locked(service, **arguments):
        with CaptureQueriesContext(connection) as queries:
            result = service(**arguments)
        first = next(query["sql"] for query in queries if "SAVEPOINT" not in query["sql"])
        assert f'FROM "{player._meta.db_table}"' in first, service
        return result

    round_ = play(player, [], end=None)
    first_locked(rounds.reveal, owner=owner, round_id=round_.pk, cell=4)
    first_locked(rounds.cash_out, owner=owner, round_id=round_.pk)
    round_ = first_locked(rounds.start, owner=owner, **TERMS)
    first_locked(rounds.abandon, owner=owner, round_id=round_.pk)
    first_locked(wallets.adjust_balance, player=player, amount=-990, reason="test")
    first_locked(wallets.restore, player=player)
