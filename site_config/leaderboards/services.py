"""Keeps the standings in step with the results, and the bands in step with the standings.

Call these in the transaction of the change. Each holds its player's lock, and waits for no other.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import chain

from django.db import connection, transaction
from django.utils import timezone

from site_config.accounts.models import UNLISTED, Player
from site_config.leaderboards import bands
from site_config.leaderboards.boards import Board, Result
from site_config.leaderboards.models import Period, Standing

Tally = dict[tuple[int, str, date], Standing]

# Every game ends in these, and the ORM would take longer to write them than they take to run.
_LISTING = f"SELECT is_active AND on_leaderboards FROM {Player._meta.db_table} WHERE id = %s"
_READ = " UNION ALL ".join(
    f"""SELECT period, score, is_listed FROM {Standing._meta.db_table}
    WHERE player_id = %s AND board = %s AND period = %s AND first_day = %s"""
    for _ in Period
)
_WRITE = f"""
    INSERT INTO {Standing._meta.db_table}
    (player_id, board, period, first_day, score, reached_at, is_listed) VALUES {{rows}}
    ON CONFLICT (player_id, board, period, first_day) DO UPDATE
    SET score = excluded.score, reached_at = excluded.reached_at, is_listed = excluded.is_listed
"""


@transaction.atomic(savepoint=False)
def record(board: Board, result: Result) -> None:
    """Count a game that has just ended."""
    is_listed = _lock_listing(result.player_id)
    periods = _periods_of(result)
    keys = {period: (result.player_id, board.slug, period, str(day)) for period, day in periods}
    with connection.cursor() as cursor:
        cursor.execute(_READ, list(chain(*keys.values())))
        stored = {period: (score, was_listed) for period, score, was_listed in cursor.fetchall()}
    reached_at = connection.ops.adapt_datetimefield_value(result.ended_at)
    before: bands.Counts = Counter()
    after: bands.Counts = Counter()
    rows = []
    for period, day in periods:
        held, was_listed = stored.get(period, (None, False))
        score = result.score if held is None else board.ranking.combine(held, result.score)
        if score == held:
            continue
        rows.append((*keys[period], score, reached_at, is_listed))
        if held is not None and was_listed:
            before[board.slug, period, day, bands.top_of(held)] += 1
        if is_listed:
            after[board.slug, period, day, bands.top_of(score)] += 1
    if rows:
        places = ", ".join(["(%s, %s, %s, %s, %s, %s, %s)"] * len(rows))
        with connection.cursor() as cursor:
            cursor.execute(_WRITE.format(rows=places), list(chain(*rows)))
        bands.move(before=before, after=after)


@transaction.atomic
def recount(board: Board, player_id: int | None = None) -> None:
    """Recompute one player's standings from the results, as after a void; or everyone's."""
    stale = Standing.objects.filter(board=board.slug)
    unlisted = Player.objects.filter(UNLISTED)
    if player_id is not None:
        _lock_listing(player_id)
        stale, unlisted = stale.filter(player_id=player_id), unlisted.filter(pk=player_id)
    before = bands.counts_of(stale.iterator())
    stale.delete()
    fresh = standings_from(board, board.results(player_id))
    unlisted_ids = set(unlisted.values_list("pk", flat=True))
    for standing in fresh:
        standing.is_listed = standing.player_id not in unlisted_ids
    Standing.objects.bulk_create(fresh, batch_size=2000)
    bands.move(before=before, after=bands.counts_of(fresh))


@transaction.atomic
def follow_listing(player_id: int, *, is_leaving: bool = False) -> None:
    """Give or take away a player's places, after a ban or an opt-out, or before a deletion."""
    try:
        is_listed = _lock_listing(player_id) and not is_leaving
    except Player.DoesNotExist:
        # Deleted meanwhile, and the places went then.
        return
    changing = Standing.objects.filter(player_id=player_id).exclude(is_listed=is_listed)
    rows = list(changing)
    before = bands.counts_of(rows)
    for row in rows:
        row.is_listed = is_listed
    changing.update(is_listed=is_listed)
    bands.move(before=before, after=bands.counts_of(rows))


def standings_from(board: Board, results: Iterable[Result]) -> list[Standing]:
    tally: Tally = {}
    for result in results:
        _add(tally, board, result)
    return list(tally.values())


def _add(tally: Tally, board: Board, result: Result) -> None:
    for period, first_day in _periods_of(result):
        standing = tally.get((result.player_id, period, first_day))
        if standing is None:
            tally[result.player_id, period, first_day] = Standing(
                board=board.slug,
                period=period,
                first_day=first_day,
                player_id=result.player_id,
                score=result.score,
                reached_at=result.ended_at,
            )
            continue
        score = board.ranking.combine(standing.score, result.score)
        if score != standing.score:
            standing.score, standing.reached_at = score, result.ended_at


def _periods_of(result: Result) -> list[tuple[str, date]]:
    day = timezone.localdate(result.started_at)
    return [(period.value, period.first_day(day)) for period in Period]


def _lock_listing(player_id: int) -> bool:
    """Lock a player, and tell whether the boards list them."""
    lock = " FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(_LISTING + lock, [player_id])
        if (row := cursor.fetchone()) is None:
            raise Player.DoesNotExist
    return bool(row[0])
