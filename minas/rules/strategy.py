"""Sequences of picks: how the rules play one out, and which is likeliest to reach a target."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from minas.rules.layouts import CELLS, valid_layouts
from minas.rules.odds import fewest_within_cap, odds_after, safe_masks


@dataclass(frozen=True)
class Strategy:
    """Reveal these cells in order, then cash out."""

    cells: tuple[int, ...]
    chance: Fraction
    multiplier: Fraction


class PickRefused(ValueError):
    def __init__(self, cell: int, *, over_cap: bool) -> None:
        super().__init__(cell)
        self.cell = cell
        self.over_cap = over_cap


def follow(mines: int, cells: Iterable[int]) -> Strategy:
    """Play distinct cells as a round would, up to an automatic cash-out if there is one.

    >>> follow(5, [1, 2, 3, 4, 5, 9, 11, 16, 7]).cells
    (1, 2, 3, 4, 5, 9, 11, 16)
    """
    played: list[int] = []
    odds = odds_after(mines)
    for cell in cells:
        if odds.auto_cash_out:
            break
        if cell not in odds.allowed:
            raise PickRefused(cell, over_cap=odds.multiplier_after(cell) is not None)
        played.append(cell)
        odds = odds_after(mines, played)
    return Strategy(tuple(played), Fraction(odds.remaining, odds.layouts), odds.multiplier)


def best_for(mines: int, target: Fraction) -> Strategy | None:
    """The likeliest way to a multiplier of at least the target, or None when there is no way.

    Among equal chances it has the fewest cells, and then the lowest.

    >>> best_for(3, Fraction(1)).cells, best_for(3, Fraction(324))
    ((16,), None)
    """
    return next((each for each in _ladder(mines) if each.multiplier >= target), None)


def highest(mines: int) -> Strategy:
    return _ladder(mines)[-1]


@cache
def _ladder(mines: int) -> tuple[Strategy, ...]:
    """The shortest strategy for each multiplier that a round can pay, from likeliest to highest.

    Chance and multiplier depend only on how many layouts survive, so order does not matter. A
    shortest set has no certain cell, so each pick is a risk within the cap, and no automatic
    cash-out can come before the last.
    """
    layouts, masks = len(valid_layouts()[mines]), safe_masks(mines)
    fewest = fewest_within_cap(layouts)
    shortest: dict[int, tuple[int, ...]] = {}

    def extend(cells: tuple[int, ...], fitting: int, first: int) -> None:
        for cell in range(first, CELLS.stop):
            surviving = fitting & masks[cell]
            remaining = surviving.bit_count()
            if surviving == fitting or remaining < fewest:
                continue
            longer = (*cells, cell)
            if remaining not in shortest or len(longer) < len(shortest[remaining]):
                shortest[remaining] = longer
            extend(longer, surviving, cell + 1)

    extend((), (1 << layouts) - 1, CELLS.start)
    return tuple(follow(mines, shortest[count]) for count in sorted(shortest, reverse=True))
