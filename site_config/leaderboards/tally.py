"""How results add up to standings. Nothing here reads or writes the database."""

from collections.abc import Iterable
from datetime import date

from django.utils import timezone

from site_config.leaderboards.boards import Board, Result
from site_config.leaderboards.models import Period, Standing


class Tally:
    """One board's standings, as results are added in the order in which they ended."""

    def __init__(self, board: Board, held: Iterable[Standing] = ()) -> None:
        self._board = board
        self._rows = {(row.player_id, row.period, row.first_day): row for row in held}

    @property
    def standings(self) -> list[Standing]:
        return list(self._rows.values())

    def add(self, result: Result) -> list[Standing]:
        """Returns the standings that the result made or changed."""
        changed = []
        for period, first_day in periods_of(result):
            row = self._rows.get((result.player_id, period, first_day))
            if row is None:
                row = self._rows[result.player_id, period, first_day] = Standing(
                    board=self._board.slug,
                    period=period,
                    first_day=first_day,
                    player_id=result.player_id,
                    score=result.score,
                )
            elif (score := self._board.ranking.combine(row.score, result.score)) != row.score:
                row.score = score
            else:
                continue
            row.reached_at = result.ended_at
            changed.append(row)
        return changed


def standings_from(board: Board, results: Iterable[Result]) -> list[Standing]:
    tally = Tally(board)
    for result in results:
        tally.add(result)
    return tally.standings


def periods_of(result: Result) -> list[tuple[str, date]]:
    """Each period that the result counts for, with its first day."""
    day = timezone.localdate(result.started_at)
    return [(period.value, period.first_day(day)) for period in Period]
