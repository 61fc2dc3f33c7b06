"""Which of a map's features the game keeps, when they overlap each other, a void or the edge."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from extratores.formats import limits
from extratores.formats.features import Feature
from extratores.formats.ota import AddedFeature
from extratores.formats.text import fold
from extratores.formats.tnt import VOID, Terrain

Mask = NDArray[np.bool_]
PLACED = np.dtype(
    [(name, "i4") for name in ("x", "y", "width", "height", "metal")]
    + [(name, "?") for name in ("indestructible", "blocking", "deposit")]
)
# Rows of PLACED, in the order in which the game places them.
Placed = NDArray[np.void]
NOTHING = Feature(0, 0)
FREE, FIXED = -1, -2


class Outcome(NamedTuple):
    placed: Placed
    unknown: list[str]


def place(
    terrain: Terrain,
    added: Sequence[AddedFeature],
    known: Mapping[str, Feature],
    budget: limits.Budget,
) -> Outcome:
    height, width = terrain.codes.shape
    anchored = terrain.codes < len(terrain.names)
    budget.features.spend(int(anchored.sum()) + len(added))
    codes = terrain.codes[anchored]
    kinds = [_row(known.get(fold(name), NOTHING), 0, 0) for name in terrain.names]
    listed = np.array(kinds, PLACED)[codes]
    listed["y"], listed["x"] = np.nonzero(anchored)
    listed = np.concatenate([listed, np.array(list(_rows(added, known, width, height)), PLACED)])
    left, top, right, bottom = _edges(listed)
    listed = listed[(left < right) & (top < bottom) & (right <= width) & (bottom <= height)]

    used = [terrain.names[code] for code in np.unique(codes)] + [each.name for each in added]
    unknown = {fold(name): name for name in reversed(used) if fold(name) not in known}
    kept = _survivors(listed, terrain.codes == VOID, budget)
    return Outcome(listed[kept], [unknown[key] for key in sorted(unknown)])


def coverage(features: Placed, shape: tuple[int, ...]) -> NDArray[np.int32]:
    """How many of the features lie on each cell."""
    left, top, right, bottom = _edges(features)
    steps = np.zeros((shape[0] + 1, shape[1] + 1), np.int32)
    for y, x, step in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
        np.add.at(steps, (y, x), np.int32(step))
    return _accumulate(steps)[:-1, :-1]


def _accumulate(grid: NDArray[np.int32]) -> NDArray[np.int32]:
    np.cumsum(grid, axis=0, out=grid)
    np.cumsum(grid, axis=1, out=grid)
    return grid


def _edges(features: Placed) -> tuple[NDArray[np.int32], ...]:
    x, y = features["x"], features["y"]
    return x, y, x + features["width"], y + features["height"]


def _row(feature: Feature, x: int, y: int) -> tuple[int, ...]:
    traits = feature.indestructible, feature.blocking, feature.is_deposit
    return x, y, feature.width, feature.height, feature.metal & 255, *traits


def _rows(
    added: Sequence[AddedFeature], known: Mapping[str, Feature], width: int, height: int
) -> Iterator[tuple[int, ...]]:
    for name, x, y in added:
        feature = known.get(fold(name), NOTHING)
        if feature.is_3d:
            x, y = x - feature.width // 2, y - feature.height // 2
        if 0 <= x < width and 0 <= y < height:
            yield _row(feature, x, y)


def _survivors(features: Placed, void: Mask, budget: limits.Budget) -> Mask:
    """Nearly all features touch nothing. Only the others need to be placed one by one."""
    crowded = void | (coverage(features, void.shape) > 1)
    sums = _accumulate(np.pad(crowded, ((1, 0), (1, 0))).astype(np.int32))
    left, top, right, bottom = _edges(features)
    kept: Mask = sums[bottom, right] + sums[top, left] == sums[top, right] + sums[bottom, left]
    contested = features[~kept]
    budget.contested.spend(int((contested["width"] * contested["height"]).sum(dtype=np.int64)))
    if len(contested):
        kept[~kept] = _place_in_turn(contested, void)
    return kept


def _place_in_turn(features: Placed, void: Mask) -> list[bool]:
    stride = void.shape[1]
    owners = array("i", np.where(void, np.intc(FIXED), np.intc(FREE)).tobytes())
    standing = [False] * len(features)

    def clear(rows: range, width: int) -> bool:
        for row in rows:
            for owner in owners[row : row + width]:
                if owner == FIXED:
                    return False
                # A removed feature's cells keep its number, and removing it again does no harm.
                if owner != FREE:
                    standing[owner] = False
        return True

    columns = [features[name] for name in ("x", "y", "width", "height", "indestructible")]
    for number, values in enumerate(zip(*columns, strict=True)):
        x, y, width, height, indestructible = map(int, values)
        rows = range(y * stride + x, (y + height) * stride + x, stride)
        if clear(rows, width):
            standing[number] = True
            mark = array("i", [FIXED if indestructible else number]) * width
            for row in rows:
                owners[row : row + width] = mark
    return standing
