"""Head counts by range of score, so that a rank need not count every player ahead.

All players share the bands, yet none waits for another. A band's count is the sum of its rows: a
writer replaces those that are free with one, and passes over any that another transaction holds.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import chain
from typing import TypeAlias

from django.db import connection

from site_config.leaderboards.models import Band, Standing

Key: TypeAlias = tuple[str, str, date, int]
"""A band's board, period, first day and top score."""
Counts: TypeAlias = Counter[Key]

# 64 bands each time the score doubles: few to add up, and few players in each.
_LEADING_BITS = 7
_BANDS_A_STATEMENT = 100
_TABLE = Band._meta.db_table
_COLUMNS = "board, period, first_day, top_score, players"
_IS_BAND = "(board = %s AND period = %s AND first_day = %s AND top_score = %s)"


def top_of(score: int) -> int:
    """The highest score of this one's band. Stored bands depend on it.

    >>> [top_of(score) for score in (-1000, -5, 0, 127, 128, 1000)]
    [-993, -5, 0, 127, 129, 1007]
    """
    width = (~score if score < 0 else score).bit_length()
    return score | (1 << max(width - _LEADING_BITS, 0)) - 1


def counts_of(standings: Iterable[Standing]) -> Counts:
    return Counter(
        (row.board, row.period, row.first_day, top_of(row.score))
        for row in standings
        if row.is_listed
    )


def stored_counts() -> Counts:
    counts: Counts = Counter()
    rows = Band.objects.values_list("board", "period", "first_day", "top_score", "players")
    for row in rows.iterator():
        counts[row[:4]] += row[4]
    return counts


def move(*, before: Counts, after: Counts) -> None:
    """Add the difference, which leaves other transactions' changes standing. In a transaction."""
    changed = [band for band in before.keys() | after.keys() if before[band] != after[band]]
    for start in range(0, len(changed), _BANDS_A_STATEMENT):
        batch = changed[start : start + _BANDS_A_STATEMENT]
        _add({band: after[band] - before[band] for band in batch})


def _add(changes: dict[Key, int]) -> None:
    # Days go as text, which both databases take, and which SQLite may give back.
    counts = {
        (board, period, str(day), top): change
        for (board, period, day, top), change in changes.items()
    }
    wanted = " OR ".join([_IS_BAND] * len(counts))
    if_free = "FOR UPDATE SKIP LOCKED" if connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(
            f"DELETE FROM {_TABLE} WHERE id IN (SELECT id FROM {_TABLE} WHERE {wanted} {if_free})"
            f" RETURNING {_COLUMNS}",
            list(chain(*counts)),
        )
        for board, period, day, top, players in cursor.fetchall():
            counts[board, period, str(day), top] += players
        if rows := [(*band, players) for band, players in counts.items() if players]:
            places = ", ".join(["(%s, %s, %s, %s, %s)"] * len(rows))
            cursor.execute(f"INSERT INTO {_TABLE} ({_COLUMNS}) VALUES {places}", list(chain(*rows)))
