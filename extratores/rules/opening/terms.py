"""What an opening is made of, and what comes of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import NamedTuple

from extratores.rules.fairness import Teams
from extratores.rules.optimiser import Placed
from extratores.rules.relief import Start
from extratores.rules.routes import STRAIGHT, Cell
from extratores.rules.spots import SPOT_SIDE, Scene
from extratores.rules.terrain import CELL_UNITS

SOLAR = "solar"
SECONDS, STORES = 300, 1000
# A rate has at most six decimals.
_MILLION = 10**6


class Building(NamedTuple):
    """`energy` is what it adds each second: below zero for an extractor."""

    slug: str
    metal_cost: int
    energy_cost: int
    seconds: int
    energy: int


class Step(NamedTuple):
    """An extractor, by its top-left cell, or a collector, which has no place."""

    slug: str
    x: int | None = None
    y: int | None = None
    income: Decimal = Decimal(0)

    @property
    def centre(self) -> Cell | None:
        if self.x is None or self.y is None:
            return None
        return self.x + SPOT_SIDE // 2, self.y + SPOT_SIDE // 2


class Task(NamedTuple):
    """A step in whole units of `Match.unit`. The shares are paid in each second of building."""

    seconds: int
    metal_share: int
    energy_share: int
    income: int
    energy: int
    metal_cost: int


@dataclass(frozen=True)
class Match:
    """A commander's figures, what it can build by slug, and the terms of the game."""

    speed: Decimal
    reach: int
    metal: int
    energy: int
    buildings: Mapping[str, Building]
    seconds: int = SECONDS
    stores: int = STORES

    @cached_property
    def unit(self) -> int:
        """The parts of one metal or energy that make every share and every income whole."""
        return _MILLION * lcm(*(building.seconds for building in self.buildings.values()))

    def walk_seconds(self, distance: int) -> int:
        top, bottom = self.speed.as_integer_ratio()
        fifths = max(0, CELL_UNITS * distance - STRAIGHT * self.reach)
        return -(-fifths * bottom // (STRAIGHT * top))

    def task(self, step: Step) -> Task:
        _, metal_cost, energy_cost, seconds, energy = self.buildings[step.slug]
        unit = self.unit
        shares = (cost * unit // seconds for cost in (metal_cost, energy_cost))
        metal_share, energy_share = shares
        income = int(Fraction(step.income) * unit)
        return Task(seconds, metal_share, energy_share, income, energy * unit, metal_cost)

    def amount(self, units: int) -> Decimal:
        """Rounded down to a millionth, which leaves extracted metal exact."""
        return Decimal(units * _MILLION // self.unit).scaleb(-6)


@dataclass(frozen=True)
class Question:
    scene: Scene
    match: Match
    start: Start
    teams: Teams


class Activity(StrEnum):
    WALKING = "walking"
    BUILDING = "building"
    NEEDS_METAL = "needs_metal"
    NEEDS_ENERGY = "needs_energy"
    IDLE = "idle"


class Moment(NamedTuple):
    """The close of a second."""

    metal: Decimal
    energy: Decimal
    extracted: Decimal
    activity: Activity
    unpaid: int


class Played(NamedTuple):
    slug: str
    x: int | None
    y: int | None
    income: Decimal
    walk_seconds: int
    route: Sequence[Cell]
    wait_seconds: int
    finished_at: int | None


@dataclass(frozen=True)
class Opening:
    """`spent` is the metal cost of the finished steps. Only a search fills in the last three."""

    steps: Sequence[Played]
    extracted: Decimal
    spent: Decimal
    income: Decimal
    timeline: Sequence[Moment]
    optimal: bool = False
    nearest_first: Decimal | None = None
    spots: Sequence[Placed] | None = None
