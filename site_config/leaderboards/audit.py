"""Compares the standings with the results, and mends those that differ."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime

from django.db.models import Q

from site_config.accounts.closing import closed_accounts
from site_config.accounts.models import UNLISTED, Player
from site_config.leaderboards import services
from site_config.leaderboards.boards import Board, all_boards
from site_config.leaderboards.models import Standing
from site_config.leaderboards.tally import standings_from
from site_config.lib.deleting import delete_in_batches
from site_config.lib.snapshots import snapshot


def mismatches() -> Iterator[str]:
    """Inside a snapshot."""
    boards = all_boards()
    for board in boards:
        try:
            for player_id, difference in _differences(board):
                yield f"board {board.slug}, player {player_id}, {difference}"
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            yield f"board {board.slug} has a result that cannot be scored ({error})"
    for slug in _vanished(boards):
        yield f"board {slug} has standings, but no longer exists"
    for player_id in _wrongly_listed():
        yield f"player {player_id} has standings that ignore a ban or an opt-out, or its end"


def rebuild() -> int:
    """Returns the number of standings that were wrong. Play may go on meanwhile."""
    with snapshot():
        boards = all_boards()
        vanished = _vanished(boards)
        wrong = [(board, [player for player, _ in _differences(board)]) for board in boards]
    for board, player_ids in wrong:
        # Each under that player's lock, so that a game which ends meanwhile counts once.
        for player_id in set(player_ids):
            with suppress(Player.DoesNotExist):
                services.recount(board, player_id)
    removed = delete_in_batches(Standing.objects.filter(board__in=vanished), seconds=None)
    for player_id in (relisted := _wrongly_listed()):
        services.follow_listing(player_id)
    return removed + len(relisted) + sum(len(player_ids) for _, player_ids in wrong)


def _wrongly_listed() -> list[int]:
    unlisted = Q(player__in=Player.with_closed.filter(UNLISTED))
    wrong = Standing.objects.filter(Q(unlisted, is_listed=True) | Q(~unlisted, is_listed=False))
    return list(wrong.order_by("player_id").values_list("player_id", flat=True).distinct())


def _vanished(boards: list[Board]) -> list[str]:
    strays = Standing.objects.exclude(board__in=[board.slug for board in boards])
    return list(strays.order_by("board").values_list("board", flat=True).distinct())


def _differences(board: Board) -> Iterator[tuple[int, str]]:
    stored = dict(map(_entry, Standing.objects.filter(board=board.slug).iterator()))
    due = dict(map(_entry, standings_from(board, board.results(None))))
    half_erased = set(closed_accounts().values_list("pk", flat=True))
    for key in sorted(stored.keys() | due.keys()):
        if stored.get(key) != due.get(key) and key[0] not in half_erased:
            player_id, period, first_day = key
            has, should = _shown(stored.get(key)), _shown(due.get(key))
            yield player_id, f"{period} {first_day}: holds {has}, but the results give {should}"


def _entry(row: Standing) -> tuple[tuple[int, str, date], tuple[int, datetime]]:
    return (row.player_id, row.period, row.first_day), (row.score, row.reached_at)


def _shown(standing: tuple[int, datetime] | None) -> str:
    return f"{standing[0]} at {standing[1].isoformat()}" if standing else "nothing"
