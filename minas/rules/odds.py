"""Each cell's exact chance, and what a round is worth, after some safe reveals."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from minas.rules.layouts import CELLS, valid_layouts

RETURN_RATE = Fraction(97, 100)
MAX_MULTIPLIER = 1000


class NoLayoutFits(ValueError):
    """Every valid layout has a mine on one of the revealed cells."""


@dataclass(frozen=True)
class Odds:
    layouts: int
    remaining: int
    revealed: frozenset[int]
    # By cell: how many of the remaining layouts leave it safe.
    safe_in: Mapping[int, int]
    # The closed cells that can be safe, and would not take the multiplier over the cap.
    allowed: tuple[int, ...]

    @property
    def multiplier(self) -> Fraction:
        return self._multiplier_with(self.remaining)

    @property
    def auto_cash_out(self) -> bool:
        """Whether a round ends here, since no allowed pick could change its return."""
        return all(self.safe_in[cell] == self.remaining for cell in self.allowed)

    def chance(self, cell: int) -> Fraction:
        return Fraction(self.safe_in[cell], self.remaining)

    def multiplier_after(self, cell: int) -> Fraction | None:
        """None for a cell that is open already, or is certainly a mine."""
        if cell in self.revealed or not self.safe_in[cell]:
            return None
        return self._multiplier_with(self.safe_in[cell])

    def _multiplier_with(self, remaining: int) -> Fraction:
        return Fraction(RETURN_RATE.numerator * self.layouts, RETURN_RATE.denominator * remaining)


def odds_after(mines: int, revealed: Iterable[int] = ()) -> Odds:
    """The odds once the given cells have proved safe.

    >>> odds_after(3).chance(4), odds_after(3, [4]).multiplier
    (Fraction(28, 37), Fraction(3589, 2800))
    """
    layouts, masks, opened = len(valid_layouts()[mines]), safe_masks(mines), frozenset(revealed)
    fitting = (1 << layouts) - 1
    for cell in opened:
        fitting &= masks[cell]
    if not fitting:
        raise NoLayoutFits
    safe_in = {cell: (fitting & mask).bit_count() for cell, mask in masks.items()}
    fewest = fewest_within_cap(layouts)
    allowed = tuple(cell for cell in CELLS if cell not in opened and safe_in[cell] >= fewest)
    return Odds(layouts, fitting.bit_count(), opened, safe_in, allowed)


def percent(chance: Fraction) -> str:
    """With one decimal; halves round up.

    >>> percent(Fraction(13, 16))
    '81.3'
    """
    tenths = (2000 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    return f"{tenths // 10}.{tenths % 10}"


@cache
def safe_masks(mines: int) -> Mapping[int, int]:
    """By cell: one bit for each valid layout, set when that layout leaves the cell safe."""
    layouts = valid_layouts()[mines]
    return {
        cell: sum(1 << index for index, layout in enumerate(layouts) if cell not in layout)
        for cell in CELLS
    }


@cache
def fewest_within_cap(layouts: int) -> int:
    """How many layouts a pick must leave for its multiplier to be at most the cap."""
    return -(-RETURN_RATE * layouts // MAX_MULTIPLIER)
