"""The ground: a surface value, and deposits laid over it in order."""

from collections.abc import Iterable
from typing import NamedTuple

CELL_UNITS = 16
MAX_METAL = 255


class Patch(NamedTuple):
    """A deposit, by its top-left cell."""

    x: int
    y: int
    width: int
    height: int
    metal: int

    def fits(self, width: int, height: int) -> bool:
        return self.x + self.width <= width and self.y + self.height <= height


class Footprint(NamedTuple):
    """The square under an extractor, by its top-left cell."""

    x: int
    y: int
    size: int

    def fits(self, width: int, height: int) -> bool:
        return 0 <= self.x <= width - self.size and 0 <= self.y <= height - self.size


def footprint_sum(footprint: Footprint, surface_metal: int, deposits: Iterable[Patch] = ()) -> int:
    """Add up metal + 1 under the footprint. Where deposits overlap, the later one stands.

    >>> footprint_sum(Footprint(1, 0, 3), 3, [Patch(0, 0, 3, 3, 112)])
    690
    """
    left, top, size = footprint
    rows = [[surface_metal] * size for _ in range(size)]
    for deposit in deposits:
        start, end = max(deposit.x - left, 0), min(deposit.x + deposit.width - left, size)
        if start < end:
            for row in rows[max(deposit.y - top, 0) : max(deposit.y + deposit.height - top, 0)]:
                row[start:end] = [deposit.metal] * (end - start)
    return sum(map(sum, rows)) + size * size


def footprint_sums(
    footprints: Iterable[Footprint],
    width: int,
    height: int,
    surface: int,
    deposits: Iterable[Patch],
) -> list[int]:
    """`footprint_sum` of many footprints, going through the deposits only once."""
    metal = _metal_grid(width, height, surface, deposits)
    return [
        size * size
        + sum(sum(metal[row * width + x : row * width + x + size]) for row in range(y, y + size))
        for x, y, size in footprints
    ]


def _metal_grid(stride: int, rows: int, surface: int, deposits: Iterable[Patch]) -> bytearray:
    cells = bytearray([surface]) * (stride * rows)
    for x, y, width, height, metal in deposits:
        corner = y * stride + x
        # Filled in lines along its longer side, so that a thin deposit takes few steps.
        line = bytes([metal]) * max(width, height)
        if width >= height:
            for start in range(corner, corner + height * stride, stride):
                cells[start : start + width] = line
        else:
            for start in range(corner, corner + width):
                cells[start : start + height * stride : stride] = line
    return cells
