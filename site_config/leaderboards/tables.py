"""Reads one board for one period: its rows in order, and any player's rank."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.db.models import Q, QuerySet, Sum

from site_config.accounts.models import Player
from site_config.leaderboards.bands import top_of
from site_config.leaderboards.boards import Board
from site_config.leaderboards.models import Band, Period, Standing
from site_config.snapshots import snapshot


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
        with snapshot():
            found = list(self._from(offset).values_list("player__username", "score")[: size + 1])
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

    def _rank_of(self, score: int) -> int:
        """In a snapshot, or a rival who changed bands between the two counts would be missed."""
        top = top_of(score)
        higher = self._bands().filter(top_score__gt=top).aggregate(sum=Sum("players", default=0))
        in_own_band = self._listed().filter(score__gt=score, score__lte=top).count()
        return 1 + int(higher["sum"]) + in_own_band

    def _from(self, offset: int) -> QuerySet[Standing]:
        """The standings in order from this one on, reached by skipping whole bands."""
        in_order = self._listed().order_by("-score", "reached_at", "player_id")
        if not offset:
            return in_order
        bands = self._bands().values_list("top_score").annotate(Sum("players"))
        for top, players in bands.order_by("-top_score"):
            if offset < players:
                return in_order.filter(score__lte=top)[offset:]
            offset -= players
        return in_order.none()

    def _listed(self) -> QuerySet[Standing]:
        return Standing.objects.filter(self._own_rows(), is_listed=True)

    def _bands(self) -> QuerySet[Band]:
        return Band.objects.filter(self._own_rows())

    def _own_rows(self) -> Q:
        first_day = self.period.first_day(self.day)
        return Q(board=self.board.slug, period=self.period, first_day=first_day)
