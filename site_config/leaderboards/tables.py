"""Reads one board for one period: its rows in order, and any player's rank."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from django.db.models import OuterRef, Q, QuerySet
from django.http import Http404

from site_config.accounts.models import Player
from site_config.clubs import services as clubs
from site_config.clubs.models import Club, Membership
from site_config.games import Reached
from site_config.leaderboards.boards import Board
from site_config.leaderboards.models import Period, Players, Standing
from site_config.lib.queries import count_of
from site_config.lib.snapshots import snapshot

PAGE_SIZE = 50
_ORDER = ("-score", "reached_at", "player_id")
_COLUMNS = (
    *("player_id", "score", "reached_at"),
    *("player__username", "player__plays_by_api", "player__on_leaderboards"),
)


@dataclass(frozen=True)
class Row:
    rank: int
    username: str
    score: Decimal
    is_api: bool = False
    # A club's table also lists members who opted out, who have no profile.
    has_profile: bool = True
    seconds: int | None = None


@dataclass(frozen=True)
class Page:
    rows: list[Row]
    next_offset: int | None


@dataclass(frozen=True)
class Table:
    board: Board
    period: Period
    day: date
    players: Players = Players.ALL
    # Its members alone, ranked among themselves. The caller has checked that its user is one.
    club: Club | None = None

    def page(self, *, offset: int = 0, size: int) -> Page:
        """Equal scores share a rank (1, 2, 2, 4), and the first to get there is listed first."""
        in_order = self._listed().order_by(*_ORDER)
        # Ids first, so that the rows skipped are read from the index alone.
        wanted = Standing.objects.filter(pk__in=in_order.values("pk")[offset : offset + size + 1])
        with snapshot():
            found = list(wanted.order_by(*_ORDER).values_list(*_COLUMNS, named=True))
            # A tie may have begun on the page before.
            rank = self._rank_of(found[0].score) if offset and found else 1
            rows = self._rows(found[:size], rank, offset)
        return Page(rows, offset + size if len(found) > size else None)

    def row_of(self, player: object, page: Page | None = None) -> Row | None:
        """None for a guest, and for a player who is not on this table. `page` may spare queries."""
        if not isinstance(player, Player):
            return None
        for row in page.rows if page else []:
            if row.username == player.username:
                return row
        with snapshot():
            own = self._listed().filter(player=player).values_list(*_COLUMNS, named=True).first()
            return self._rows([own], self._rank_of(own.score))[0] if own else None

    def count(self) -> int:
        return self._listed().count()

    def _rows(self, found: Sequence[Any], rank: int, offset: int = 0) -> list[Row]:
        reached = [Reached(each.player_id, each.score, each.reached_at) for each in found]
        times = self.board.times(reached) if self.board.times and found else {}
        rows: list[Row] = []
        for index, each in enumerate(found):
            if index and each.score != found[index - 1].score:
                rank = offset + index + 1
            row = Row(
                rank,
                each.player__username,
                self.board.shown_score(each.score),
                is_api=each.player__plays_by_api,
                has_profile=each.player__on_leaderboards,
                seconds=times.get(reached[index]),
            )
            rows.append(row)
        return rows

    def _rank_of(self, score: int) -> int:
        return 1 + self._listed().filter(score__gt=score).count()

    def _listed(self) -> QuerySet[Standing]:
        standings = _of_period(self.period, self.day).filter(board=self.board.slug)
        return standings.filter(_among(self.players, self.club))


def table_for(user: object, board: Board, query: Mapping[str, Any]) -> Table:
    """What a valid `TableQuery` asks for. Somebody else's club is a 404."""
    try:
        club = clubs.visit(user, query["club"]) if "club" in query else None
    except Club.DoesNotExist:
        raise Http404 from None
    return Table(board, Period(query["period"]), query["date"], Players(query["players"]), club)


def ranks_of(player: Player, boards: Iterable[Board]) -> list[tuple[Board, int, Decimal]]:
    """A public player's rank and score of all time on each board played, in one query."""
    rivals = _among(Players.BOTS if player.is_bot else Players.ALL, None)
    standings = _of_period(Period.ALL, date.min)
    ahead = standings.filter(rivals, board=OuterRef("board"), score__gt=OuterRef("score"))
    own = standings.filter(player=player).annotate(ahead=count_of(ahead))
    found = {row.board: row for row in own}
    return [
        (board, row.ahead + 1, board.shown_score(row.score))
        for board in boards
        if (row := found.get(board.slug))
    ]


def _of_period(period: Period, day: date) -> QuerySet[Standing]:
    return Standing.objects.filter(period=period, first_day=period.first_day(day))


def _among(players: Players, club: Club | None) -> Q:
    active = Player.objects.filter(is_active=True, is_bot=players == Players.BOTS)
    if club:
        members = Membership.objects.filter(club=club).values("player")
        among = Q(player__in=active.filter(pk__in=members))
    elif players == Players.BOTS:
        among = Q(player__in=active.filter(on_leaderboards=True))
    else:
        among = Q(is_listed=True)
    if players == Players.PEOPLE:
        among &= ~Q(player__in=Player.objects.filter(plays_by_api=True))
    return among
