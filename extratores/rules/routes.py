"""One walk at a time, in plain Python, so that a short one needs no job.

Distances are in fifths of a cell, so that a diagonal step of 1.4 cells is whole.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from extratores.rules.relief import MapData, Obstacle, SiteLimits

STRAIGHT, DIAGONAL = 5, 7
MOVES = [
    (x, y, DIAGONAL if x and y else STRAIGHT) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y
]

Cell = tuple[int, int]


class Route(NamedTuple):
    """`turns` begins and ends with the walk's own ends."""

    distance: int
    turns: Sequence[Cell]


class TooFarError(Exception):
    """The walks need more work than was allowed."""


def open_distance(one: Cell, other: Cell) -> int:
    across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
    return STRAIGHT * max(across, down) + (DIAGONAL - STRAIGHT) * min(across, down)


def turns_of(cells: Sequence[Cell]) -> list[Cell]:
    """The ends of a path, and the cells at which it changes direction."""
    bends = [
        (x, y)
        for before, (x, y), after in zip(cells, cells[1:], cells[2:], strict=False)
        if (before[0] + after[0], before[1] + after[1]) != (2 * x, 2 * y)
    ]
    return [cells[0], *bends, cells[-1]]


class Pathfinder:
    """It looks at no more than `most_cells` over all of its walks."""

    def __init__(self, ground: MapData, limits: SiteLimits, most_cells: int | None = None) -> None:
        self._relief, self._limits, self._cells_left = ground.relief, limits, most_cells
        self._is_passable = cache(self._judge)

    def is_clear(self, source: Cell, target: Cell) -> bool:
        """Whether the straight line is open, in which case no walk is shorter."""
        return not self._relief or all(map(self._can_cross, _line(source, target)))

    def route(self, source: Cell, target: Cell) -> Route | None:
        """A shortest walk, by A*, or None if there is none."""
        if self.is_clear(source, target):
            return Route(open_distance(source, target), [source, target])
        if not self._can_cross(target):
            return None
        walked = {source: 0}
        previous: dict[Cell, Cell] = {}
        # Among equal estimates the longest walk goes first, being the nearest to the target.
        queue = [(0, 0, source)]
        while queue:
            _, negated, cell = heappop(queue)
            if cell == target:
                path = [cell]
                while path[-1] != source:
                    path.append(previous[path[-1]])
                return Route(-negated, turns_of(path[::-1]))
            if -negated > walked[cell]:
                continue
            for across, down, length in MOVES:
                near, distance = (cell[0] + across, cell[1] + down), length - negated
                if distance < walked.get(near, distance + 1) and self._can_cross(near):
                    walked[near], previous[near] = distance, cell
                    heappush(queue, (distance + open_distance(near, target), -distance, near))
        return None

    def _can_cross(self, cell: Cell) -> bool:
        if self._cells_left is not None:
            self._cells_left -= 1
            if self._cells_left < 0:
                raise TooFarError
        return self._is_passable(cell)

    def _judge(self, cell: Cell) -> bool:
        """As `walking.passable` does for a whole map."""
        relief, (_, max_depth, max_slope), (x, y) = self._relief, self._limits, cell
        assert relief
        if not (0 <= x < relief.width and 0 <= y < relief.height):
            return False
        upper = y * relief.width + x
        lower = upper + relief.width * (y + 1 < relief.height)
        span = min(2, relief.width - x)
        corners = relief.heights[upper : upper + span] + relief.heights[lower : lower + span]
        low = min(corners)
        return (
            relief.obstacles[upper] not in (Obstacle.VOID, Obstacle.PERMANENT)
            and (max_slope is None or max(corners) - low <= max_slope)
            and (max_depth is None or relief.sea_level - low <= max_depth)
        )


def _line(source: Cell, target: Cell) -> Iterator[Cell]:
    across, down = target[0] - source[0], target[1] - source[1]
    steps = max(abs(across), abs(down))
    for step in range(1, steps + 1):
        yield (
            source[0] + (step * across + steps // 2) // steps,
            source[1] + (step * down + steps // 2) // steps,
        )
