"""When each digit of a game reached the server. Cells count from 0."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sudoku.rules.grid import BLANK, CELLS, Grid

LONGEST = 400
# Nobody types more than a few digits in this long.
AT_ONCE_TENTHS = 10


class Arrival(NamedTuple):
    tenths: int  # of a second on the game's clock
    cell: int
    digit: int  # 0 erases


def extended(timeline: Sequence[Arrival], before: Grid, after: Grid, tenths: int) -> list[Arrival]:
    """Once full, it forgets the oldest digits that were since replaced, so it ends on `after`."""
    changed = [cell for cell in CELLS if before[cell] != after[cell]]
    arrivals = [*timeline, *(Arrival(tenths, cell, int(after[cell])) for cell in changed)]
    last = {arrival.cell: index for index, arrival in enumerate(arrivals)}
    replaced = [index for index, arrival in enumerate(arrivals) if last[arrival.cell] != index]
    forgotten = set(replaced[: max(0, len(arrivals) - LONGEST)])
    return [arrival for index, arrival in enumerate(arrivals) if index not in forgotten]


def percent_at_once(timeline: Sequence[Arrival], givens: Grid) -> int:
    """The largest share of the blanks whose last digits all arrived within one second."""
    times = sorted({arrival.cell: arrival.tenths for arrival in timeline}.values())
    bursts = (sum(0 <= time - start < AT_ONCE_TENTHS for time in times) for start in times)
    return 100 * max(bursts, default=0) // givens.count(BLANK)


def progress(timeline: Sequence[Arrival]) -> list[tuple[int, int]]:
    """How many cells were filled after each arrival, with its time."""
    digits, points = {}, []
    for arrival in timeline:
        digits[arrival.cell] = arrival.digit
        points.append((arrival.tenths, sum(map(bool, digits.values()))))
    return points


def before_mistake(timeline: Sequence[Arrival], board: Grid, wrong: Collection[int]) -> Grid:
    """The board less the digits in `wrong`, and all that arrived with the first or after it.

    No replaced digit comes back, since it may have been a mistake too.
    """
    arrived = {arrival.cell: arrival.tenths for arrival in timeline}
    # A digit that the timeline lacks is older than the timeline.
    first = min(arrived.get(cell, 0) for cell in wrong)
    erased = {*wrong, *(cell for cell, tenths in arrived.items() if tenths >= first)}
    return "".join(BLANK if cell in erased else board[cell] for cell in CELLS)
