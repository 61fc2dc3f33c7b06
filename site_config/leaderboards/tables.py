"""Reads one board for one period: its rows in order, and any player's rank."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.db.models import QuerySet

from site_config.accounts.models import Player
from site_config.leaderboards.boards import Board
from site_config.leaderboards.models import Period, Standing
from site_config.lib.snapshots import snapshot

PAGE_SIZE = 50
_ORDER = ("-score", "reached_at", "player_id")


@dataclass(frozen=True)
class Row:
    rank: int
    username: str
    score: Decimal


@dataclass(frozen=True)
class Page:
    rows: list[Row]
    next_offset: int | None


@dataclass(frozen=True)
class Table:
    board: Board
    period: Period
    day: date

    def page(self, *, offset: int = 0, size: int) -> Page:
        """Equal scores share a rank (1, 2, 2, 4), and the first to get there is listed first."""
        in_order = self._listed().order_by(*_ORDER)
        # Ids first, so that the rows skipped are read from the index alone.
        wanted = Standing.objects.filter(pk__in=in_order.values("pk")[offset : offset + size + 1])
        with snapshot():
            found = list(wanted.order_by(*_ORDER).values_list("player__username", "score"))
            # A tie may have begun on the page before.
            rank = self._rank_of(found[0][1]) if offset and found else 1
        rows: list[Row] = []
        for position, (username, score) in enumerate(found[:size], start=offset + 1):
            shown = self.board.shown_score(score)
            if rows and shown != rows[-1].score:
                rank = position
            rows.append(Row(rank, username, shown))
        return Page(rows, offset + size if len(found) > size else None)

    def row_of(self, player: object) -> Row | None:
        """None for a guest, and for a player who is not on this table."""
        if not isinstance(player, Player):
            return None
        with snapshot():
            score = self._listed().filter(player=player).values_list("score", flat=True).first()
            if score is None:
                return None
            return Row(self._rank_of(score), player.username, self.board.shown_score(score))

    def count(self) -> int:
        return self._listed().count()

    def _rank_of(self, score: int) -> int:
        return 1 + self._listed().filter(score__gt=score).count()

    def _listed(self) -> QuerySet[Standing]:
        first_day = self.period.first_day(self.day)
        return Standing.objects.filter(
            board=self.board.slug, period=self.period, first_day=first_day, is_listed=True
        )
