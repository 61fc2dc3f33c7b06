import random
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime

import pytest
from django.db import connection, transaction

from site_config.accounts.models import UNLISTED, Player
from site_config.accounts.services import close_account, show_on_leaderboards
from site_config.leaderboards import audit, services
from site_config.leaderboards.boards import Result
from site_config.leaderboards.models import Period, Standing
from site_config.leaderboards.tables import Row, Table
from tests.servers import needs_servers

DAY = date(2026, 3, 4)


def play(contest, rng, results):
    """Scores of either sign that often tie."""
    for _ in range(results):
        score = rng.choice([-1000, 0, 128, 1000, 10**12]) + rng.randint(-9, 9)
        contest.score(f"p{rng.randrange(25)}", score)


def assert_ranks_are_those_of_sorting(contest):
    listed = {player.pk: player for player in Player.objects.exclude(UNLISTED)}
    for board, combine in [(contest.total, sum), (contest.best, max)]:
        scores = {
            pk: combine(result.score for result in own)
            for pk in listed
            if (own := board.results(pk))
        }
        due = {
            pk: Row(1 + sum(other > score for other in scores.values()), listed[pk].username, score)
            for pk, score in sorted(scores.items(), key=lambda item: (-item[1], item[0]))
        }
        table, rows = Table(board, Period.WEEK, DAY), list(due.values())
        for offset in range(len(rows) + 2):
            assert table.page(offset=offset, size=3).rows == rows[offset : offset + 3]
        for player in Player.objects.all():
            assert table.row_of(player) == due.get(player.pk)


def forget(contest, players):
    for player in players:
        contest.results[:] = [each for each in contest.results if each.player_id != player.pk]
        del contest.players[player.username]


@pytest.mark.parametrize("seed", range(3))
def test_ranks_and_pages_stay_exact_as_players_score_leave_and_return(contest, seed):
    rng = random.Random(seed)
    play(contest, rng, 40)
    for _ in range(3):
        banned, shy, closed, *deleted = rng.sample(list(Player.objects.order_by("pk")), 5)
        banned.is_active = not banned.is_active
        banned.save()
        show_on_leaderboards(shy, shown=not shy.on_leaderboards)
        close_account(closed)
        Player.objects.filter(pk__in=[player.pk for player in deleted]).delete()
        forget(contest, [closed, *deleted])
        play(contest, rng, 15)
        voided = contest.results.pop(rng.randrange(len(contest.results)))
        for board in contest.boards:
            services.recount(board, voided.player_id)

        assert_ranks_are_those_of_sorting(contest)
        assert list(audit.mismatches()) == []


@pytest.mark.parametrize(
    ("tamper", "finding"),
    [
        (lambda: Player.objects.filter(username="shy").update(on_leaderboards=True), "opt-out"),
        (lambda: Player.objects.filter(username="top").update(is_active=False), "a ban"),
        (lambda: Standing.objects.update(score=5), "holds 5"),
    ],
)
def test_wrong_scores_and_listings_are_found_and_mended(contest, tamper, finding):
    for name, score in [("top", 900), ("shy", 500), ("last", 1)]:
        contest.score(name, score)
    show_on_leaderboards(contest.players["shy"], shown=False)
    tamper()

    assert finding in "\n".join(audit.mismatches())
    assert audit.rebuild() > 0
    assert list(audit.mismatches()) == []
    assert_ranks_are_those_of_sorting(contest)


def test_saving_a_player_read_before_a_ban_leaves_the_standings_in_step(contest):
    for name, score in [("top", 900), ("last", 1)]:
        contest.score(name, score)
    stale, banned = contest.players["top"], Player.objects.get(username="top")
    banned.is_active = False
    banned.save()

    for fields in (["email"], ["on_leaderboards"], None):
        stale.save(update_fields=fields)
        contest.score("top", 5)

        assert_ranks_are_those_of_sorting(contest)
        assert list(audit.mismatches()) == []


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "read",
    [lambda table, last: table.row_of(last), lambda table, _: table.page(offset=1, size=1).rows[0]],
    ids=["own row", "later page"],
)
def test_a_rival_who_climbs_during_a_read_is_counted_once(contest, read):
    for name, score in [("rival", 1001), ("last", 1000)]:
        contest.score(name, score)

    def climb():
        try:
            contest.score("rival", 5000)
        finally:
            connection.close()

    def climb_between_the_counts(execute, sql, *arguments):
        if "COUNT(" in sql:
            thread.submit(climb).result(timeout=15)
        return execute(sql, *arguments)

    with ThreadPoolExecutor(1) as thread, connection.execute_wrapper(climb_between_the_counts):
        row = read(Table(contest.total, Period.WEEK, DAY), contest.players["last"])

    assert (row, len(contest.results)) == (Row(2, "last", 1000), 3)


@needs_servers
@pytest.mark.django_db(transaction=True)
def test_players_who_score_at_once_neither_deadlock_nor_miscount(contest):
    now = datetime(2026, 3, 4, 15, tzinfo=UTC)

    def score(player, points):
        result = Result(player_id=player.pk, score=points, started_at=now, ended_at=now)
        with transaction.atomic():
            # In either order, which would deadlock writers who waited for each other's rows.
            for board in (contest.best, contest.total)[::points]:
                services.record(board, result)

    def come_and_go(seat):
        rng = random.Random(seat)
        try:
            for turn in range(5):
                pair = [Player.objects.create(username=f"p{seat}-{turn}-{n}") for n in "ab"]
                for player in pair * 3:
                    score(player, rng.choice([-1, 1]))
                    show_on_leaderboards(player, shown=rng.random() < 0.8)
                if turn % 2:
                    Player.objects.filter(pk__in=[player.pk for player in pair]).delete()
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(come_and_go, range(6)))

    totals = Standing.objects.filter(board="total", period=Period.ALL)
    assert len(totals) == Player.objects.count() == 36
    assert all(row.score % 2 and row.is_listed == row.player.is_listed for row in totals)


@needs_servers
@pytest.mark.django_db(transaction=True)
def test_a_result_does_not_wait_for_another_with_the_same_score(contest):
    def score_meanwhile():
        try:
            connection.cursor().execute("SET lock_timeout = '2s'")
            contest.score("first", 2)
        finally:
            connection.close()

    for name in ("first", "second"):
        contest.score(name, 5)
    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        contest.score("second", 2)
        thread.submit(score_meanwhile).result()
    contest.score("last", 1)

    assert Table(contest.total, Period.WEEK, DAY).row_of(contest.players["last"]).rank == 3
    assert Table(contest.total, Period.WEEK, DAY).page(offset=2, size=1).rows[0].username == "last"
    assert list(audit.mismatches()) == []
