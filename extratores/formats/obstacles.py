"""The cells on which nothing can be built."""

import numpy as np

from extratores.formats.placing import Mask, Placed, coverage
from extratores.formats.tnt import VOID, Terrain
from extratores.rules.relief import Obstacle
from extratores.rules.terrain import CELL_UNITS

HIDDEN_COLUMNS = 2
HIDDEN_SOUTH_UNITS = 128


def grid(terrain: Terrain, placed: Placed, lava: bool) -> bytes:
    """One `Obstacle` a cell, row by row."""
    cells = np.zeros(terrain.heights.shape, np.uint8)
    blocking = placed[placed["blocking"]]
    fixed = blocking["indestructible"]
    cells[coverage(blocking[~fixed], cells.shape) > 0] = Obstacle.CLEARABLE
    cells[coverage(blocking[fixed], cells.shape) > 0] = Obstacle.PERMANENT
    void = _out_of_view(terrain)
    if lava:
        void |= _flooded(terrain)
    void[placed["y"], placed["x"]] = False
    cells[void | (terrain.codes == VOID)] = Obstacle.VOID
    return cells.tobytes()


def _out_of_view(terrain: Terrain) -> Mask:
    """The game draws high ground further north, and closes what falls outside its picture."""
    height = len(terrain.heights)
    drawn_at = CELL_UNITS * np.arange(height, dtype=np.int32)[:, None] - terrain.heights // 2
    void: Mask = np.logical_and.accumulate(drawn_at < 0)
    too_low = drawn_at > CELL_UNITS * height - HIDDEN_SOUTH_UNITS
    void[:-1] |= np.logical_and.accumulate(too_low[::-1])[::-1][1:]
    void[:, -HIDDEN_COLUMNS:] = True
    return void


def _flooded(terrain: Terrain) -> Mask:
    corners: Mask = np.pad(terrain.heights <= terrain.sea_level, ((0, 1), (0, 1)))
    return corners[:-1, :-1] | corners[:-1, 1:] | corners[1:, :-1] | corners[1:, 1:]
