"""The wanted types in whole numbers, each with its positions ranked, and the greedy answer."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from heapq import merge
from math import gcd
from typing import NamedTuple

import numpy as np

from extratores.rules import grids
from extratores.rules.grids import Array
from extratores.rules.optimiser.problem import Problem, Wanted
from extratores.rules.terrain import Footprint

CHUNK = 2048


class Pick(NamedTuple):
    """A kind, by its index, at a position. Picks sort from the richest down."""

    loss: int
    kind: int
    y: int
    x: int


class Kind:
    """Types that differ only in name. Solving for them as one spares the solver their swaps.

    A position is worth `weight × sum − cost`, in units. Without a horizon the cost is 0.
    """

    def __init__(self, types: list[Wanted], unit: Decimal, problem: Problem, cells: Array) -> None:
        self.types = types
        self.size = types[0].size
        self.weight, self.cost = (int(amount / unit) for amount in _terms(types[0], problem))
        self.sums = _open_sums(types[0], problem, cells)
        if self.cost:
            self.sums *= self.sums > self.cost // self.weight
        flat = self.sums.ravel()
        positions = np.flatnonzero(flat).astype(np.int32)
        shortfall = flat.max(initial=0) - flat[positions]
        # The narrowest type lets numpy use its radix sort.
        shortfall = shortfall.astype(np.min_scalar_type(shortfall.max(initial=0)))
        self.ranked = positions[np.argsort(shortfall, kind="stable")]
        self.count = min(sum(wanted.count for wanted in types), len(positions))

    def best_free(self, blocked: Array) -> Iterator[tuple[int, int]]:
        """Each (y, x) from the richest down, but for those blocked by the time of their turn."""
        flat = blocked.ravel()
        for first in range(0, len(self.ranked), CHUNK):
            chunk = self.ranked[first : first + CHUNK]
            for position in chunk[~flat[chunk]].tolist():
                if not flat[position]:
                    yield divmod(position, blocked.shape[1])

    def ceiling(self) -> int:
        """What this kind would be worth if footprints could overlap."""
        total = int(self.sums.ravel()[self.ranked[: self.count]].sum())
        return self.weight * total - self.cost * self.count


def kinds_of(problem: Problem, cells: Array) -> tuple[list[Kind], Decimal]:
    """The kinds that can stand somewhere, and the amount of which every worth is a multiple."""
    groups: dict[object, list[Wanted]] = {}
    has_terrain = problem.map.relief and not problem.ignore_terrain
    for wanted in problem.wanted:
        if wanted.count > 0:
            key = wanted.size, _terms(wanted, problem), wanted.limits if has_terrain else None
            groups.setdefault(key, []).append(wanted)
    terms = [term for types in groups.values() for term in _terms(types[0], problem)]
    places = max((-int(term.as_tuple().exponent) for term in terms), default=0)
    unit = Decimal(gcd(*(int(term.scaleb(places)) for term in terms))).scaleb(-places)
    kinds = (Kind(types, unit, problem, cells) for types in groups.values())
    return [kind for kind in kinds if kind.count], unit


def greedy(kinds: Sequence[Kind], first: Sequence[Pick] = ()) -> list[Pick]:
    """Take those of `first` that fit, in order, and then the richest free position each time."""
    blocked = [np.zeros(kind.sums.shape, bool) for kind in kinds]
    left = [kind.count for kind in kinds]

    def offers(index: int) -> Iterator[Pick]:
        kind = kinds[index]
        for y, x in kind.best_free(blocked[index]):
            if not left[index]:
                return
            yield Pick(kind.cost - kind.weight * int(kind.sums[y, x]), index, y, x)

    picks = []
    for queue in (first, merge(*map(offers, range(len(kinds))))):
        for pick in queue:
            if left[pick.kind] and not blocked[pick.kind][pick.y, pick.x]:
                picks.append(pick)
                left[pick.kind] -= 1
                footprint = Footprint(pick.x, pick.y, kinds[pick.kind].size)
                for kind, positions in zip(kinds, blocked, strict=True):
                    positions[grids.overlapping(footprint, kind.size)] = True
    return picks


def worth(picks: Sequence[Pick]) -> int:
    return -sum(pick.loss for pick in picks)


def _terms(wanted: Wanted, problem: Problem) -> tuple[Decimal, Decimal]:
    """What each point of a sum adds to the objective, and what each extractor takes from it."""
    if problem.horizon_seconds is None:
        return wanted.rate, Decimal(0)
    return wanted.rate * problem.horizon_seconds, Decimal(wanted.metal_cost)


def _open_sums(wanted: Wanted, problem: Problem, cells: Array) -> Array:
    relief = None if problem.ignore_terrain else problem.map.relief
    sums = grids.site_sums(cells, wanted.size, relief, wanted.limits)
    for footprint in problem.taken:
        sums[grids.overlapping(footprint, wanted.size)] = 0
    if area := problem.area:
        # In half cells, so that the centre of an even footprint is whole too.
        down = 2 * (np.arange(sums.shape[0]) - area.y) + wanted.size - 1
        across = 2 * (np.arange(sums.shape[1]) - area.x) + wanted.size - 1
        sums *= across**2 <= (2 * area.radius) ** 2 - down[:, None] ** 2
    return sums
