"""The metal under many footprints, in a time that does not grow with footprints × deposits."""

from collections.abc import Sequence

from extratores.models import Map
from extratores.rules.terrain import Footprint, footprint_sum


def under(map_: Map, footprints: Sequence[Footprint]) -> list[int]:
    if len(footprints) <= 1:
        return [footprint_sum(one, map_.surface_metal, map_.patches(one)) for one in footprints]
    metal, stride = _painted(map_), map_.width
    return [
        size * size
        + sum(sum(metal[row * stride + x : row * stride + x + size]) for row in range(y, y + size))
        for x, y, size in footprints
    ]


def _painted(map_: Map) -> bytearray:
    stride = map_.width
    cells = bytearray([map_.surface_metal]) * (stride * map_.height)
    for x, y, width, height, metal in map_.patches():
        corner = y * stride + x
        # Each stroke runs along the longer side, so that a thin deposit takes few.
        stroke = bytes([metal]) * max(width, height)
        if width >= height:
            for start in range(corner, corner + height * stride, stride):
                cells[start : start + width] = stroke
        else:
            for start in range(corner, corner + width):
                cells[start : start + height * stride : stride] = stroke
    return cells
