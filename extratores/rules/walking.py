"""How far a commander walks. Only child processes import this, for numpy.

Distances are in fifths of a cell, so that a diagonal step of 1.4 cells is whole.
"""

from collections.abc import Sequence

import numpy as np

from extratores.rules import grids
from extratores.rules.grids import Array
from extratores.rules.relief import MapData, Obstacle, Relief, SiteLimits

STRAIGHT, DIAGONAL = 5, 7
UNREACHABLE = 2**30
# Below any distance, so that no walk ever improves on it.
_WALL = -1

Cell = tuple[int, int]


def passable(relief: Relief, limits: SiteLimits) -> Array:
    """The cells that a commander can cross. A cell is judged by its four corners."""
    shape = relief.height, relief.width
    corners = np.pad(np.frombuffer(relief.heights, np.uint8).reshape(shape), (0, 1), "edge")
    low = grids.over_squares(np.minimum, corners, 2).astype(np.int32)
    obstacles = np.frombuffer(relief.obstacles, np.uint8).reshape(shape)
    cells: Array = (obstacles != Obstacle.VOID) & (obstacles != Obstacle.PERMANENT)
    if limits.max_slope is not None:
        cells &= grids.over_squares(np.maximum, corners, 2) - low <= limits.max_slope
    if limits.max_water_depth is not None:
        cells &= relief.sea_level - low <= limits.max_water_depth
    return cells


def open_distance(across: Array, down: Array) -> Array:
    """With nothing in the way, given the differences of the coordinates."""
    across, down = abs(across), abs(down)
    long, short = np.maximum(across, down), np.minimum(across, down)
    return np.asarray(STRAIGHT * long + (DIAGONAL - STRAIGHT) * short)


class Walker:
    """Walks on one map. A commander may step off the cell where it starts, whatever that is."""

    def __init__(self, ground: MapData, limits: SiteLimits) -> None:
        self.shape = ground.height, ground.width
        self._unwalked: Array | None = None
        if ground.relief and not (cells := passable(ground.relief, limits)).all():
            # A wall all round spares each step a check of the map's edges.
            self._unwalked = np.where(np.pad(cells, 1), np.int32(UNREACHABLE), np.int32(_WALL))

    def distances(self, *sources: Cell) -> Array:
        """To every cell, indexed [y, x], from the nearest of the (x, y) sources."""
        if self._unwalked is None:
            down, across = (np.arange(side, dtype=np.int32) for side in self.shape)
            nearest = np.full(self.shape, UNREACHABLE, np.int32)
            for x, y in sources:
                np.minimum(nearest, open_distance(across - x, down[:, None] - y), out=nearest)
            return nearest
        walked = _spread(self._unwalked, sources)[1:-1, 1:-1]
        walked[walked == _WALL] = UNREACHABLE
        return walked

    def between(self, source: Cell, targets: Sequence[Cell]) -> list[int]:
        """To each target, looking no farther than it must."""
        x, y = np.array(targets, np.int32).reshape(-1, 2).T
        if self._unwalked is None:
            return list(open_distance(x - source[0], y - source[1]).tolist())
        found = _spread(self._unwalked, [source], (y + 1) * self._unwalked.shape[1] + x + 1)
        return [UNREACHABLE if each == _WALL else each for each in found[y + 1, x + 1].tolist()]


def _spread(unwalked: Array, sources: Sequence[Cell], targets: Array | None = None) -> Array:
    """Dijkstra's search, a band at a time: cells less than a step apart cannot help each other."""
    walked = unwalked.copy()
    flat, width = walked.ravel(), walked.shape[1]
    offsets = np.array([-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1])
    lengths = np.array([STRAIGHT] * 4 + [DIAGONAL] * 4, np.int32)
    waiting = np.array([(y + 1) * width + x + 1 for x, y in set(sources)], np.intp)
    flat[waiting] = 0
    claims = np.empty(len(flat), np.int32)
    settled = 0
    while len(waiting) and (targets is None or flat[targets].max(initial=0) > settled):
        settled += STRAIGHT
        so_far = flat[waiting]
        is_due = so_far < settled
        neighbours = (offsets[:, None] + waiting[is_due]).ravel()
        offered = (lengths[:, None] + so_far[is_due]).ravel()
        known = flat[neighbours]
        better = np.flatnonzero(offered < known)
        neighbours = neighbours[better]
        np.minimum.at(flat, neighbours, offered[better])
        new = neighbours[known[better] == UNREACHABLE]
        # Of the entries for one cell, only the last keeps its claim: cheaper than np.unique.
        claims[new] = order = np.arange(len(new), dtype=np.int32)
        waiting = np.concatenate([waiting[~is_due], new[claims[new] == order]])
    return walked
