"""Finding a map's spots, and sharing them out among its starts."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from heapq import heappop, heappush, nsmallest
from math import isqrt
from typing import NamedTuple

import numpy as np

from extratores.rules import grids
from extratores.rules.grids import Array
from extratores.rules.income import payback_seconds
from extratores.rules.optimiser import Wanted
from extratores.rules.relief import MapData, Start
from extratores.rules.report.findings import Option, Report, Spot, StartShare, Upgrade
from extratores.rules.sites import Reason, why_not
from extratores.rules.terrain import Footprint, Patch

SOLAR_ENERGY = 20
NEAREST_SPOTS = 5


class Claim(NamedTuple):
    """Claims sort from the best down: usable, rich, and centred on their target."""

    refused: bool
    loss: Decimal
    off_centre: int
    footprint: Footprint
    option: Option


class Builder:
    """One type's sums over the map: `usable` where terrain allows it, and `anywhere`."""

    def __init__(self, wanted: Wanted, ground: MapData, cells: Array) -> None:
        self.wanted = wanted
        self.relief = ground.relief
        self.usable = grids.site_sums(cells, wanted.size, ground.relief, wanted.limits)
        self.anywhere = grids.site_sums(cells, wanted.size, None, wanted.limits)

    def claim(self, target: Patch, *, above: int = 0, refused: bool = False) -> Claim | None:
        """The richest position that touches the target, if its sum is over `above`."""
        size = self.wanted.size
        rows, columns = grids.touching(target.x, target.y, target.width, target.height, size)
        window = (self.anywhere if refused else self.usable)[rows, columns]
        best = int(window.max(initial=0))
        if best <= above:
            return None
        y, x = np.nonzero(window == best)
        off_centre = (2 * (x + columns.start - target.x) + size - target.width) ** 2
        off_centre += (2 * (y + rows.start - target.y) + size - target.height) ** 2
        at = off_centre.argmin()
        footprint = Footprint(int(x[at]) + columns.start, int(y[at]) + rows.start, size)
        refusal = why_not(self.relief, footprint, self.wanted.limits) if self.relief else None
        option = _option(self.wanted, footprint, best, refusal)
        return Claim(bool(refusal), -option.income, int(off_centre[at]), footprint, option)

    def close(self, footprint: Footprint) -> None:
        positions = grids.overlapping(footprint, self.wanted.size)
        self.usable[positions] = self.anywhere[positions] = 0


def survey(ground: MapData, small: Wanted, large: Wanted, underwater: Wanted | None) -> Report:
    cells = grids.yields(ground)
    bare = ground.surface_metal + 1
    types = [small, underwater] if underwater and ground.relief else [small]
    energy = {wanted.slug: wanted.energy for wanted in types}
    upgrader = Builder(large, ground, cells)
    spots, squares = [], []
    builders = [Builder(wanted, ground, cells) for wanted in types]
    for rank, claim in enumerate(_claims(ground, cells > bare, builders), start=1):
        option = _upgrade_site(upgrader, claim.footprint)
        upgrade = _upgrade(claim.option, energy[claim.option.slug], option, large)
        squares.append([_squared_distance(start, claim.footprint) for start in ground.starts])
        spots.append(Spot(rank, claim.option, option, upgrade, *_nearest(ground, squares[-1])))
    usable = [pair for pair in zip(spots, squares, strict=True) if not pair[0].small.refusal]
    low, high = (
        _option(wanted, Footprint(0, 0, wanted.size), bare * wanted.size**2, None)
        for wanted in (small, large)
    )
    return Report(
        uniform=bool(cells.max() <= bare),
        surface=Spot(0, low, high, _upgrade(low, small.energy, high, large), None, None),
        spots=spots,
        income=sum((spot.small.income for spot, _ in usable), Decimal(0)),
        starts=[_share(start, index, usable) for index, start in enumerate(ground.starts)],
        contested=sum(spot.start is None for spot, _ in usable) if ground.starts else 0,
    )


def _claims(ground: MapData, rich: Array, builders: Sequence[Builder]) -> Iterator[Claim]:
    """At most one spot a deposit, best first. A deposit under a better spot gets none."""
    bare = ground.surface_metal + 1
    land = builders[0]
    queue: list[tuple[tuple[object, ...], Patch, Claim]] = []

    def enqueue(deposit: Patch) -> None:
        claims = (each.claim(deposit, above=bare * each.wanted.size**2) for each in builders)
        usable = min(filter(None, claims), key=lambda claim: claim[:4], default=None)
        if claim := usable or land.claim(deposit, above=bare * land.wanted.size**2, refused=True):
            heappush(queue, (claim[:4], deposit, claim))

    for deposit in dict.fromkeys(ground.deposits):
        if deposit.metal > ground.surface_metal:
            enqueue(deposit)
    taken = np.zeros_like(rich)
    while queue:
        _, deposit, claim = heappop(queue)
        x, y, width, height, _ = deposit
        if not rich[y : y + height, x : x + width].any():
            continue
        x, y, size = claim.footprint
        if taken[y : y + size, x : x + size].any():
            enqueue(deposit)
            continue
        taken[y : y + size, x : x + size] = True
        rich[y : y + size, x : x + size] = False
        for builder in builders:
            builder.close(claim.footprint)
        yield claim


def _upgrade_site(builder: Builder, spot: Footprint) -> Option | None:
    """Over the spot's middle if it can be, lest it drift to a richer neighbour."""
    middle = Patch(spot.x + spot.size // 2, spot.y + spot.size // 2, 1, 1, 0)
    claim = (
        builder.claim(middle)
        or builder.claim(Patch(spot.x, spot.y, spot.size, spot.size, 0))
        or builder.claim(middle, refused=True)
    )
    return claim.option if claim else None


def _option(wanted: Wanted, footprint: Footprint, total: int, refusal: Reason | None) -> Option:
    income = wanted.rate * total
    payback = payback_seconds(wanted.metal_cost, income)
    return Option(wanted.slug, footprint.x, footprint.y, total, income, payback, refusal)


def _upgrade(old: Option, old_energy: int, new: Option | None, large: Wanted) -> Upgrade | None:
    if not new or new.refusal or old.refusal or new.income <= old.income:
        return None
    gain, energy = new.income - old.income, large.energy - old_energy
    collectors = max(-(-energy // SOLAR_ENERGY), 0)
    return Upgrade(gain, payback_seconds(large.metal_cost, gain), energy, collectors)


def _squared_distance(start: Start, footprint: Footprint) -> int:
    """Between centres, in half cells."""
    x, y, size = footprint
    return (2 * (x - start.x) + size - 1) ** 2 + (2 * (y - start.y) + size - 1) ** 2


def _cells(squared_distance: int) -> int:
    return (isqrt(squared_distance) + 1) // 2


def _nearest(ground: MapData, squares: list[int]) -> tuple[int | None, int | None]:
    if not squares:
        return None, None
    least = min(squares)
    start = ground.starts[squares.index(least)].number if squares.count(least) == 1 else None
    return start, _cells(least)


def _share(start: Start, index: int, usable: Sequence[tuple[Spot, list[int]]]) -> StartShare:
    own = [spot for spot, _ in usable if spot.start == start.number]
    income = sum((spot.small.income for spot in own), Decimal(0))
    gain = sum(spot.upgrade.gain for spot in own if spot.upgrade)
    nearest = nsmallest(NEAREST_SPOTS, (squares[index] for _, squares in usable))
    return StartShare(*start, len(own), income, income + gain, list(map(_cells, nearest)))
