"""Keeps the standings in step with the results. Call these in the transaction of the change."""

from collections.abc import Iterable
from datetime import date

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from site_config.accounts.models import Player
from site_config.leaderboards.boards import Board, Ranking, Result
from site_config.leaderboards.models import Period, Standing

Tally = dict[tuple[int, str, date], Standing]


@transaction.atomic(savepoint=False)
def record(board: Board, result: Result) -> None:
    """Count a game that has just ended."""
    _lock_player(result.player_id)
    periods = Q()
    for period, first_day in _periods_of(result):
        periods |= Q(period=period, first_day=first_day)
    stored = Standing.objects.filter(periods, board=board.slug, player_id=result.player_id)
    tally = {(row.player_id, row.period, row.first_day): row for row in stored}
    _add(tally, board, result)
    for standing in tally.values():
        # Matched by its unique fields instead, so that one statement writes old and new rows.
        standing.pk = None
    Standing.objects.bulk_create(
        tally.values(),
        update_conflicts=True,
        unique_fields=["player", "board", "period", "first_day"],
        update_fields=["score", "reached_at"],
    )


@transaction.atomic
def recount(board: Board, player_id: int | None = None) -> None:
    """Recompute one player's standings from the results, as after a void; or everyone's."""
    stale = Standing.objects.filter(board=board.slug)
    if player_id is not None:
        _lock_player(player_id)
        stale = stale.filter(player_id=player_id)
    stale.delete()
    Standing.objects.bulk_create(standings_from(board, board.results(player_id)), batch_size=2000)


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
        is_sum = board.ranking is Ranking.SUM
        score = standing.score + result.score if is_sum else max(standing.score, result.score)
        if score != standing.score:
            standing.score, standing.reached_at = score, result.ended_at


def _periods_of(result: Result) -> list[tuple[str, date]]:
    day = timezone.localdate(result.started_at)
    return [(period.value, period.first_day(day)) for period in Period]


def _lock_player(player_id: int) -> None:
    Player.objects.select_for_update(no_key=True).values("pk").get(pk=player_id)
