"""Runs of days on which the daily puzzle was solved."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Streak:
    current: int
    longest: int


def streak_of(solved_days: Iterable[date], today: date) -> Streak:
    """A run that reaches yesterday is still alive: today's puzzle can yet be solved.

    >>> streak_of([date(2026, 3, day) for day in (1, 2, 3, 5, 6)], today=date(2026, 3, 7))
    Streak(current=2, longest=3)
    """
    run_to: dict[date, int] = {}
    for day in sorted(solved_days):
        run_to[day] = run_to.get(day - _DAY, 0) + 1
    current = run_to.get(today) or run_to.get(today - _DAY, 0)
    return Streak(current, longest=max(run_to.values(), default=0))
