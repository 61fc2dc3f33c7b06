"""What the optimiser is asked, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from extratores.rules.relief import MapData, SiteLimits
from extratores.rules.terrain import Footprint


class Wanted(NamedTuple):
    """A type of extractor, and the most to place. Its cost counts only with a horizon."""

    slug: str
    size: int
    rate: Decimal
    count: int = 1  # type: ignore[assignment]  # Hides tuple.count, which nothing uses.
    limits: SiteLimits = SiteLimits()
    metal_cost: int = 0
    energy: int = 0


class Circle(NamedTuple):
    """In cells. It holds a footprint whose centre is within the radius of this cell's centre."""

    x: int
    y: int
    radius: int


@dataclass(frozen=True)
class Problem:
    """With a horizon, the best has the most `horizon × income − metal cost`; else, income."""

    map: MapData
    wanted: Sequence[Wanted]
    taken: Sequence[Footprint] = ()
    area: Circle | None = None
    ignore_terrain: bool = False
    horizon_seconds: int | None = None


class Placed(NamedTuple):
    slug: str
    x: int
    y: int
    sum: int
    income: Decimal


@dataclass(frozen=True)
class Solution:
    """New placements, richest first. Neither amount counts what was already taken."""

    placements: Sequence[Placed]
    income: Decimal
    upper_bound: Decimal
    optimal: bool


@dataclass(frozen=True)
class HorizonSolution(Solution):
    """`net` is the metal earned within the horizon, less the cost. No placement beats `net_bound`.

    `upper_bound` holds for the income of the placement with the best `net`.
    """

    net: Decimal
    net_bound: Decimal
