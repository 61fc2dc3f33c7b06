"""Sums and site rules for every position at once. Only child processes import this, for numpy.

A grid is indexed [y, x]. A grid of positions has an entry for each top-left cell that keeps the
footprint on the map.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from extratores.rules.relief import MapData, Obstacle, Relief, SiteLimits
from extratores.rules.terrain import Footprint

Array: TypeAlias = NDArray[Any]


def yields(ground: MapData) -> Array:
    """Each cell's metal + 1."""
    cells = np.full((ground.height, ground.width), ground.surface_metal + 1, np.int32)
    for x, y, width, height, metal in ground.deposits:
        cells[y : y + height, x : x + width] = metal + 1
    return cells


def over_squares(combine: Callable[..., Array], cells: Array, size: int) -> Array:
    """Fold each square's cells with a ufunc: down the columns, then along the rows."""
    height, width = (max(side - size + 1, 0) for side in cells.shape)
    strips = cells[:height].copy()
    for step in range(1, size):
        combine(strips, cells[step : step + height], out=strips)
    squares = strips[:, :width].copy()
    for step in range(1, size):
        combine(squares, strips[:, step : step + width], out=squares)
    return squares


def site_sums(cells: Array, size: int, relief: Relief | None, limits: SiteLimits) -> Array:
    """Each position's sum, or 0 where terrain forbids it."""
    sums = over_squares(np.add, cells, size)
    if relief:
        sums *= allowed(relief, size, limits)
    return sums


def allowed(relief: Relief, size: int, limits: SiteLimits) -> Array:
    """The positions to which `sites.why_not` has no objection."""
    shape = relief.height, relief.width
    heights = np.frombuffer(relief.heights, np.uint8).reshape(shape)
    low = over_squares(np.minimum, heights, size + 1).astype(np.int32)
    high = over_squares(np.maximum, heights, size + 1).astype(np.int32)
    fits = np.ones(low.shape, bool)
    if limits.max_water_depth is not None:
        fits &= low >= relief.sea_level - limits.max_water_depth
    if limits.min_water_depth is not None:
        fits &= high <= relief.sea_level - limits.min_water_depth
    if limits.max_slope is not None:
        fits &= high - low <= limits.max_slope
    blocking = np.frombuffer(relief.obstacles, np.uint8).reshape(shape) != Obstacle.NONE
    blocked = over_squares(np.logical_or, blocking, size)
    positions = np.zeros(blocked.shape, bool)
    positions[1:-1, 1:-1] = (fits & ~blocked[:-1, :-1])[1:, 1:]
    return positions


def touching(x: int, y: int, width: int, height: int, size: int) -> tuple[slice, slice]:
    """The positions at which a footprint of this size shares a cell with the rectangle."""
    return (
        slice(max(y - size + 1, 0), max(y + height, 0)),
        slice(max(x - size + 1, 0), max(x + width, 0)),
    )


def overlapping(footprint: Footprint, size: int) -> tuple[slice, slice]:
    return touching(footprint.x, footprint.y, footprint.size, footprint.size, size)
