"""A whole map as plain data, with the heights and obstacles that a real one has."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from extratores.rules.terrain import Patch


class Obstacle(IntEnum):
    NONE = 0
    VOID = 1
    PERMANENT = 2
    CLEARABLE = 3


@dataclass(frozen=True)
class Relief:
    """Both grids have one byte a cell, row by row. A height is the cell's north-west corner's."""

    width: int
    height: int
    sea_level: int
    heights: bytes
    obstacles: bytes


class SiteLimits(NamedTuple):
    """Where a type of building may stand. None is no limit."""

    min_water_depth: int | None = None
    max_water_depth: int | None = None
    max_slope: int | None = None


class Start(NamedTuple):
    """A start position, by its cell."""

    number: int
    x: int
    y: int


@dataclass(frozen=True)
class MapData:
    name: str
    width: int
    height: int
    surface_metal: int
    deposits: Sequence[Patch] = ()
    starts: Sequence[Start] = ()
    relief: Relief | None = None
