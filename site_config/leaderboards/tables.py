"""Reads one board for one period: its rows in order, and any player's rank."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from django.db.models import QuerySet

from site_config.accounts.models import UNLISTED, Player
from site_config.leaderboards.boards import Board
from site_config.leaderboards.models import Period, Standing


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
        in_order = self._listed().order_by("-score", "reached_at", "player_id")
        found = list(in_order.values_list("player__username", "score")[offset : offset + size + 1])
        rows: list[Row] = []
        for position, (username, score) in enumerate(found[:size], start=offset + 1):
            shown = self.board.shown_score(score)
            if rows:
                rank = rows[-1].rank if shown == rows[-1].score else position
            else:
                # A tie may have begun on the page before.
                rank = self._rank_of(score) if offset else 1
            rows.append(Row(rank, username, shown))
        return Page(rows, offset + size if len(found) > size else None)

    def row_of(self, player: object) -> Row | None:
        """None for a guest, and for a player who is not on this table."""
        if not isinstance(player, Player):
            return None
        score = self._listed().filter(player=player).values_list("score", flat=True).first()
        if score is None:
            return None
        return Row(self._rank_of(score), player.username, self.board.shown_score(score))

    def _rank_of(self, score: int) -> int:
        # Two counts that each stay on an index: one count with a join would visit every player.
        ahead = self._standings().filter(score__gt=score)
        return 1 + ahead.count() - ahead.filter(player__in=_unlisted()).count()

    def _listed(self) -> QuerySet[Standing]:
        return self._standings().exclude(player__in=_unlisted())

    def _standings(self) -> QuerySet[Standing]:
        first_day = self.period.first_day(self.day)
        return Standing.objects.filter(
            board=self.board.slug, period=self.period, first_day=first_day
        )


def _unlisted() -> QuerySet[Player]:
    return Player.objects.filter(UNLISTED)
