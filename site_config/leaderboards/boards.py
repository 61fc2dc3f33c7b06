"""The site's leaderboards. Each game lists its own through `GameApp.boards`."""

from collections.abc import Iterable, Sequence
from datetime import datetime, time, timedelta

from django.http import Http404
from django.utils import timezone

from site_config import games
from site_config.games import Board, Ranking, Result

__all__ = [
    "Board",
    "Ranking",
    "Result",
    "all_boards",
    "featured_board",
    "find_board",
    "is_final",
    "offered_boards",
]


def all_boards() -> list[Board]:
    return [board for game in games.installed() for board in game.boards()]


def offered_boards() -> list[Board]:
    return [board for game in games.offered() for board in game.boards()]


def featured_board(among: Sequence[Board]) -> Board:
    if not among:
        raise Http404
    return max(among, key=lambda board: board.is_featured)


def find_board(slug: str, among: Iterable[Board]) -> Board:
    for board in among:
        if board.slug == slug:
            return board
    raise Http404


def is_final(day: datetime, *, at: datetime) -> bool:
    """A day's boards take results until 24 hours after its end."""
    end = timezone.make_aware(datetime.combine(timezone.localdate(day) + timedelta(days=1), time()))
    return at - end > timedelta(hours=24)
