"""Keeps the standings in step with the results.

Call these in the transaction of the change. Each holds its player's lock, and waits for no other.
"""

from collections.abc import Sequence
from contextlib import suppress

from django.db import transaction

from site_config.accounts.models import Player
from site_config.accounts.owners import lock_player
from site_config.leaderboards.boards import Board, Result
from site_config.leaderboards.models import Standing
from site_config.leaderboards.tally import Tally, periods_of, standings_from


def record(board: Board, result: Result) -> None:
    """Count a game that has just ended."""
    record_all([(board, result)])


@transaction.atomic(savepoint=False)
def record_all(results: Sequence[tuple[Board, Result]]) -> None:
    """Count one player's game on several boards, in the queries that one board takes."""
    if not results:
        return
    [player_id] = {result.player_id for _board, result in results}
    player = lock_player(player_id)
    days = {day for _board, result in results for _period, day in periods_of(result)}
    slugs = [board.slug for board, _result in results]
    held = list(Standing.objects.filter(player=player_id, board__in=slugs, first_day__in=days))
    changed = []
    for board, result in results:
        changed += Tally(board, [row for row in held if row.board == board.slug]).add(result)
    _write(changed, is_listed=player.is_listed)


@transaction.atomic
def recount(board: Board, player_id: int) -> None:
    """Work one player's standings out again from the results, as after a void."""
    player = lock_player(player_id)
    Standing.objects.filter(board=board.slug, player=player).delete()
    _write(standings_from(board, board.results(player_id)), is_listed=player.is_listed)


@transaction.atomic
def follow_listing(player_id: int, *, is_leaving: bool = False) -> None:
    """Show or hide a player's standings, as after a ban. `is_leaving` hides them in any case."""
    # A player who was deleted meanwhile has none.
    with suppress(Player.DoesNotExist):
        is_listed = lock_player(player_id).is_listed and not is_leaving
        stale = Standing.objects.filter(player=player_id).exclude(is_listed=is_listed)
        stale.update(is_listed=is_listed)


def mark_api_player(player: Player) -> None:
    """A game calls this when a ranked move arrives with a token. The tag stays for good."""
    if not player.plays_by_api:
        Player.objects.filter(pk=player.pk).update(plays_by_api=True)
        player.plays_by_api = True


def _write(standings: list[Standing], *, is_listed: bool) -> None:
    for row in standings:
        # Without ids, new and changed rows go in one statement.
        row.pk, row.is_listed = None, is_listed
    Standing.objects.bulk_create(
        standings,
        update_conflicts=True,
        unique_fields=["player", "board", "period", "first_day"],
        update_fields=["score", "reached_at", "is_listed"],
    )
