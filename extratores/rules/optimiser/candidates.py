"""The few positions among which some best placement is sure to lie."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from extratores.rules import grids
from extratores.rules.grids import Array
from extratores.rules.optimiser.kinds import Kind, Pick
from extratores.rules.terrain import Footprint


@dataclass(frozen=True)
class Candidates:
    """Parallel arrays, sorted by kind."""

    value: Array
    kind: Array
    y: Array
    x: Array
    size: Array

    def __len__(self) -> int:
        return len(self.value)

    def only(self, mask: Array) -> "Candidates":
        return Candidates(*(column[mask] for column in vars(self).values()))

    def picks(self, indices: Array) -> list[Pick]:
        columns = -self.value[indices], self.kind[indices], self.y[indices], self.x[indices]
        return list(map(Pick._make, np.column_stack(columns).tolist()))

    def among(self, picks: Sequence[Pick]) -> Array:
        """A mask of the candidates that are in `picks`."""
        _, kind, y, x = np.array(picks, np.int64).reshape(-1, 4).T
        return np.isin(_key(self.kind, self.y, self.x), _key(kind, y, x))


def shortlist(kinds: Sequence[Kind], known: Sequence[Pick]) -> Candidates:
    """The contenders of each kind, and the known picks."""
    total, widest = sum(kind.count for kind in kinds), max(kind.size for kind in kinds)
    parts = []
    for index, kind in enumerate(kinds):
        width = kind.sums.shape[1]
        own = np.array([pick.y * width + pick.x for pick in known if pick.kind == index], np.int64)
        y, x = np.divmod(np.union1d(_contenders(kind, total, widest), own), width)
        value = kind.sums[y, x].astype(np.int64) * kind.weight - kind.cost
        parts.append((value, np.full_like(y, index), y, x, np.full_like(y, kind.size)))
    return Candidates(*map(np.concatenate, zip(*parts, strict=True)))


def _contenders(kind: Kind, total: int, widest: int) -> Array:
    """Hold `total` rich positions, so far apart that no footprint touches two.

    The other extractors leave one of them free, so an extractor on ground that is no richer than
    the last can move there at no loss. That drops the ties with the last, too.
    """
    near = np.zeros(kind.sums.shape, bool)
    held = []
    for y, x in islice(kind.best_free(near), total):
        held.append(y * kind.sums.shape[1] + x)
        gap = kind.size + widest - 1
        near[grids.overlapping(Footprint(x, y, gap), gap)] = True
    if len(held) < total:
        return kind.ranked
    flat = kind.sums.ravel()
    return np.concatenate([np.flatnonzero(flat > flat[held[-1]]), held])


def cell_ceiling(kinds: Sequence[Kind], candidates: Candidates, cells: Array) -> int:
    """What the kinds would earn if footprints could take any shape, best rate on best cells."""
    covered = np.zeros(cells.shape, bool)
    for index, kind in enumerate(kinds):
        own = candidates.only(candidates.kind == index)
        for down, across in np.ndindex(kind.size, kind.size):
            covered[own.y + down, own.x + across] = True
    richest = np.sort(cells[covered])[::-1]
    ceiling = 0
    for kind in sorted(kinds, key=lambda kind: -kind.weight):
        share, richest = np.split(richest, [kind.count * kind.size**2])
        ceiling += kind.weight * int(share.sum())
    return ceiling


def block_ceiling(kinds: Sequence[Kind], candidates: Candidates) -> int:
    """Cut positions into blocks of a footprint's size: a kind stands at most once in each."""
    ceiling = 0
    for index, kind in enumerate(kinds):
        own = candidates.only(candidates.kind == index)
        best = np.zeros([side // kind.size + 1 for side in kind.sums.shape], np.int64)
        np.maximum.at(best, (own.y // kind.size, own.x // kind.size), own.value)
        ceiling += sum(np.sort(best[best > 0])[-kind.count :].tolist())
    return ceiling


def price_ceiling(
    kinds: Sequence[Kind], candidates: Candidates, picks: Sequence[Pick], cells: Array
) -> int:
    """Spread each pick's worth over its cells, as prices, by what they hold above the poorest.

    No placement beats all the prices plus every candidate's profit at those prices. Where the picks
    take whole deposits, none has a profit, and that proves them best without the solver.
    """
    held = candidates.only(candidates.among(picks))
    scale = max(2**46 // int(candidates.value.max()), 1)
    prices, poorest = np.zeros(cells.shape, np.int64), cells.min()
    for index, kind in enumerate(kinds):
        own = held.only(held.kind == index)
        down, across = np.indices((kind.size, kind.size)).reshape(2, -1, 1)
        under = own.y + down, own.x + across
        excess = cells[under] - poorest
        prices[under] = np.ceil(own.value * scale * (excess / excess.sum(axis=0).clip(1)))
    total: int = sum(prices[prices > 0].tolist())
    for index, kind in enumerate(kinds):
        own = candidates.only(candidates.kind == index)
        profit = own.value * scale - grids.over_squares(np.add, prices, kind.size)[own.y, own.x]
        total += sum(profit[profit > 0].tolist())
    return total // scale


def _key(kind: Array, y: Array, x: Array) -> Array:
    return np.asarray(kind << 40 | y << 20 | x)
