"""What a leaderboard is. Each game lists its own through `GameApp.boards`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from enum import Enum

from django.http import Http404
from django_stubs_ext import StrOrPromise

from site_config import games


@dataclass(frozen=True, kw_only=True)
class Result:
    """One ranked game. It counts for the day on which it started."""

    player_id: int
    # A whole number of the board's smallest unit: with three decimals, 1.281 is 1281.
    score: int
    started_at: datetime
    ended_at: datetime


class Ranking(Enum):
    SUM = "sum"
    BEST = "best"

    def combine(self, held: int, scored: int) -> int:
        return held + scored if self is Ranking.SUM else max(held, scored)


@dataclass(frozen=True, kw_only=True)
class Board:
    slug: str
    name: StrOrPromise
    description: StrOrPromise
    play_url: StrOrPromise
    ranking: Ranking
    # Every result that counts, in the order of ending: one player's, or everyone's for None.
    results: Callable[[int | None], Iterable[Result]]
    decimals: int = 0
    unit: str = ""
    # A board that is no longer played leaves the lists, and keeps its address.
    is_listed: bool = True
    # The leaderboards open on it.
    is_featured: bool = False

    @property
    def number_format(self) -> str:
        """The argument for the `floatformat` filter, which keeps a Decimal exact."""
        return f"{self.decimals}g"

    def shown_score(self, score: int) -> Decimal:
        return Decimal(score).scaleb(-self.decimals)


def all_boards() -> list[Board]:
    return [board for game in games.installed() for board in game.boards()]


def featured_board(among: Sequence[Board]) -> Board:
    return max(among, key=lambda board: board.is_featured)


def find_board(slug: str, among: Iterable[Board]) -> Board:
    for board in among:
        if board.slug == slug:
            return board
    raise Http404
