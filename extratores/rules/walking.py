"""Walks to a whole map at once, in the units of `routes`. Only child processes import this."""

from collections.abc import Sequence

import numpy as np

from extratores.rules import grids
from extratores.rules.grids import Array
from extratores.rules.relief import MapData, Obstacle, Relief, SiteLimits
from extratores.rules.routes import DIAGONAL, MOVES, STRAIGHT, Cell, Pathfinder, Route, turns_of

UNREACHABLE = 2**30
# Below any distance, so that no walk ever improves on it.
_WALL = -1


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


def _open_distances(across: Array, down: Array) -> Array:
    """With nothing in the way, given the differences of the coordinates."""
    across, down = abs(across), abs(down)
    long, short = np.maximum(across, down), np.minimum(across, down)
    return np.asarray(STRAIGHT * long + (DIAGONAL - STRAIGHT) * short)


class Walker:
    """Walks on one map. A commander may step off the cell where it starts, whatever that is."""

    def __init__(self, ground: MapData, limits: SiteLimits) -> None:
        self.shape = ground.height, ground.width
        self._pathfinder = Pathfinder(ground, limits)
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
                np.minimum(nearest, _open_distances(across - x, down[:, None] - y), out=nearest)
            return nearest
        walked = _spread(self._unwalked, sources)[1:-1, 1:-1]
        walked[walked == _WALL] = UNREACHABLE
        return walked

    def between(self, source: Cell, targets: Sequence[Cell]) -> list[int]:
        """To each target, looking no farther than it must."""
        x, y = np.array(targets, np.int32).reshape(-1, 2).T
        found = _open_distances(x - source[0], y - source[1])
        hidden = [
            i for i, cell in enumerate(targets) if not self._pathfinder.is_clear(source, cell)
        ]
        if hidden:
            found[hidden] = self._towards(source, x[hidden], y[hidden])[
                y[hidden] + 1, x[hidden] + 1
            ]
        return [UNREACHABLE if each == _WALL else each for each in found.tolist()]

    def route(self, source: Cell, target: Cell) -> Route | None:
        """As `Pathfinder.route`, and much quicker where the way is long and winding."""
        if self._pathfinder.is_clear(source, target):
            return self._pathfinder.route(source, target)
        x, y = target
        walked = self._towards(source, np.array([x]), np.array([y]))
        distance = left = int(walked[y + 1, x + 1])
        if distance in {_WALL, UNREACHABLE}:
            return None
        path, moves = [target], list(MOVES)
        while left:
            move = next(m for m in moves if 0 <= walked[y + 1 + m[1], x + 1 + m[0]] == left - m[2])
            # Trying the last move first keeps the path from zigzagging.
            moves = [move, *MOVES]
            x, y, left = x + move[0], y + move[1], left - move[2]
            path.append((x, y))
        return Route(distance, turns_of(path[::-1]))

    def _towards(self, source: Cell, x: Array, y: Array) -> Array:
        assert self._unwalked is not None
        return _spread(self._unwalked, [source], (y + 1) * self._unwalked.shape[1] + x + 1)


def _spread(unwalked: Array, sources: Sequence[Cell], targets: Array | None = None) -> Array:
    """Dijkstra's search, a band at a time: cells less than a step apart cannot help each other."""
    walked = unwalked.copy()
    flat, width = walked.ravel(), walked.shape[1]
    offsets = np.array([down * width + across for across, down, _ in MOVES])
    lengths = np.array([length for _, _, length in MOVES], np.int32)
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
