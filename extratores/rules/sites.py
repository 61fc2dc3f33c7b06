"""Whether a building may stand on one spot of a map that has heights."""

from enum import StrEnum

from extratores.rules.relief import Obstacle, Relief, SiteLimits
from extratores.rules.terrain import Footprint


class Reason(StrEnum):
    EDGE = "edge"
    TOO_DEEP = "too_deep"
    TOO_SHALLOW = "too_shallow"
    SLOPE = "slope"
    VOID = "void"
    BLOCKED = "blocked"
    UNCLEARED = "uncleared"


def why_not(relief: Relief, footprint: Footprint, limits: SiteLimits) -> Reason | None:
    """The first rule that the spot breaks, or None if the building may stand there."""
    x, y, size = footprint
    if not (0 < x < relief.width - size and 0 < y < relief.height - size):
        return Reason.EDGE
    corners = _square(relief.heights, relief.width, footprint._replace(size=size + 1))
    low, high = min(corners), max(corners)
    if limits.max_water_depth is not None and relief.sea_level - low > limits.max_water_depth:
        return Reason.TOO_DEEP
    if limits.min_water_depth is not None and relief.sea_level - high < limits.min_water_depth:
        return Reason.TOO_SHALLOW
    if limits.max_slope is not None and high - low > limits.max_slope:
        return Reason.SLOPE
    cells = _square(relief.obstacles, relief.width, footprint)
    if Obstacle.VOID in cells:
        return Reason.VOID
    if Obstacle.PERMANENT in cells:
        return Reason.BLOCKED
    return Reason.UNCLEARED if Obstacle.CLEARABLE in cells else None


def _square(grid: bytes, width: int, square: Footprint) -> bytes:
    x, y, size = square
    return b"".join(grid[row * width + x : row * width + x + size] for row in range(y, y + size))
