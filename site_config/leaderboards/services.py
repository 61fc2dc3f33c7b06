"""Keeps the standings in step with the results, and the bands in step with the standings.

Call these in the transaction of the change. Each holds its player's lock, and waits for no other.
"""

from django.db import connection, transaction

from site_config.accounts.models import Player
from site_config.accounts.owners import lock_player
from site_config.leaderboards import bands
from site_config.leaderboards.boards import Board, Result
from site_config.leaderboards.models import Period, Standing
from site_config.leaderboards.tally import Tally, periods_of, standings_from

# Every game ends in these, and the ORM would take longer to write them than they take to run.
_READ = " UNION ALL ".join(
    f"""SELECT * FROM {Standing._meta.db_table}
    WHERE player_id = %s AND board = %s AND period = %s AND first_day = %s"""
    for _ in Period
)
_WRITE = f"""
    INSERT INTO {Standing._meta.db_table}
    (player_id, board, period, first_day, score, reached_at, is_listed)
    VALUES (%s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (player_id, board, period, first_day) DO UPDATE
    SET score = excluded.score, reached_at = excluded.reached_at, is_listed = excluded.is_listed
"""


@transaction.atomic(savepoint=False)
def record(board: Board, result: Result) -> None:
    """Count a game that has just ended."""
    player = lock_player(result.player_id)
    held = _held_for(board, result)
    before = bands.counts_of(held)
    tally = Tally(board, held)
    if changed := tally.add(result):
        _write(changed, is_listed=player.is_listed)
        bands.move(before=before, after=bands.counts_of(tally.standings))


@transaction.atomic
def recount(board: Board, player_id: int) -> None:
    """Work one player's standings out again from the results, as after a void."""
    player = lock_player(player_id)
    stale = Standing.objects.filter(board=board.slug, player=player)
    before = bands.counts_of(stale)
    stale.delete()
    fresh = standings_from(board, board.results(player_id))
    _write(fresh, is_listed=player.is_listed)
    bands.move(before=before, after=bands.counts_of(fresh))


@transaction.atomic
def follow_listing(player_id: int, *, is_leaving: bool = False) -> None:
    """Give or take away a player's places, after a ban or an opt-out, or before a deletion."""
    try:
        is_listed = lock_player(player_id).is_listed and not is_leaving
    except Player.DoesNotExist:
        # Deleted meanwhile, and the places went then.
        return
    if rows := list(Standing.objects.filter(player_id=player_id).exclude(is_listed=is_listed)):
        before = bands.counts_of(rows)
        _write(rows, is_listed=is_listed)
        bands.move(before=before, after=bands.counts_of(rows))


def _held_for(board: Board, result: Result) -> list[Standing]:
    keys = [(result.player_id, board.slug, period, str(day)) for period, day in periods_of(result)]
    return list(Standing.objects.raw(_READ, [value for key in keys for value in key]))


def _write(standings: list[Standing], *, is_listed: bool) -> None:
    rows = []
    for row in standings:
        row.is_listed = is_listed
        key = row.player_id, row.board, row.period, str(row.first_day)
        reached_at = connection.ops.adapt_datetimefield_value(row.reached_at)
        rows.append((*key, row.score, reached_at, is_listed))
    with connection.cursor() as cursor:
        cursor.executemany(_WRITE, rows)
