"""What a report says. Positions and distances are in cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from extratores.rules.sites import Reason


@dataclass(frozen=True)
class Option:
    """A type at its best position on a spot. With a `refusal`, terrain allows it on none."""

    slug: str
    x: int
    y: int
    sum: int
    income: Decimal
    payback_seconds: int
    refusal: Reason | None


@dataclass(frozen=True)
class Upgrade:
    """The large type in the small one's place: its whole cost, repaid by the gain alone."""

    gain: Decimal
    payback_seconds: int
    extra_energy: int
    solar_collectors: int


@dataclass(frozen=True)
class Spot:
    """`start` is the nearest start's number: None if there are no starts, or two are as near."""

    rank: int
    small: Option
    large: Option | None
    upgrade: Upgrade | None
    start: int | None
    distance: int | None


@dataclass(frozen=True)
class StartShare:
    """The usable spots that are nearer to this start than to any other.

    `nearest` holds the distances to its closest usable spots, whoever they are nearest to.
    """

    number: int
    x: int
    y: int
    spots: int
    income: Decimal
    large_income: Decimal
    nearest: Sequence[int]


@dataclass(frozen=True)
class Report:
    """`uniform` says that no ground is richer than the surface, so that there are no spots.

    `surface` compares the types on bare ground, whatever the terrain; its position means nothing.
    `income` adds up the usable spots. `contested` counts those as near to two starts.
    """

    uniform: bool
    surface: Spot
    spots: Sequence[Spot]
    income: Decimal
    starts: Sequence[StartShare]
    contested: int
