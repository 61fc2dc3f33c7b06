"""What is found about a map's fairness. A team is named by its index among the teams."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import NamedTuple, TypeAlias

# Each team's start numbers.
Teams: TypeAlias = Sequence[Sequence[int]]
# In place of a team's index.
CONTESTED, OUT_OF_REACH = -1, -2
# Someone is waiting, and the solver seldom finds more after this long.
SOLVER_SECONDS = 5.0


class Verdict(StrEnum):
    FAIR = "fair"
    UNEVEN = "uneven"
    UNFAIR = "unfair"


class Standing(StrEnum):
    OWNED = "owned"
    CONTESTED = "contested"
    UNREACHABLE = "unreachable"


def gap_between(incomes: Sequence[Decimal]) -> Decimal:
    """How much less the poorest earns than the richest. Rounding up keeps the verdict exact.

    >>> gap_between([Decimal(3), Decimal(2)])
    Decimal('0.3334')
    """
    richest, poorest = Fraction(max(incomes)), Fraction(min(incomes))
    return Decimal(ceil(10_000 * (1 - poorest / richest)) if richest else 0).scaleb(-4)


def verdict_on(gap: Decimal) -> Verdict:
    if gap <= Decimal("0.1"):
        return Verdict.FAIR
    return Verdict.UNEVEN if gap <= Decimal("0.25") else Verdict.UNFAIR


class OwnedSpot(NamedTuple):
    """`distance` is the walk from the nearest start in play, in cells."""

    slug: str
    x: int
    y: int
    sum: int
    income: Decimal
    standing: Standing
    team: int | None
    start: int | None
    distance: Decimal | None


class Share(NamedTuple):
    starts: Sequence[int]
    spots: int
    income: Decimal
    cells: int


class Duel(NamedTuple):
    """Two starts with the map to themselves. `distance` is the walk between them, if any."""

    starts: tuple[int, int]
    incomes: tuple[Decimal, Decimal]
    gap: Decimal
    verdict: Verdict
    distance: Decimal | None


class Territory(NamedTuple):
    """Squares of `scale` cells, row by row, each held as its middle cell is.

    `runs` alternates a team and the number of squares in a row that it holds.
    """

    scale: int
    width: int
    height: int
    runs: Sequence[int]


@dataclass(frozen=True)
class Fairness:
    """With `by_ground` no spots are listed, and a share is what all of its cells would earn."""

    horizon_seconds: int
    bare_ground_repays: bool
    by_ground: bool
    optimal: bool
    shares: Sequence[Share]
    contested: Share
    unreachable: Share
    spots: Sequence[OwnedSpot]
    duels: Sequence[Duel]
    ground: Territory

    @property
    def gap(self) -> Decimal | None:
        incomes = [share.income for share in self.shares]
        return gap_between(incomes) if len(incomes) > 1 else None

    @property
    def verdict(self) -> Verdict | None:
        return None if self.gap is None else verdict_on(self.gap)
