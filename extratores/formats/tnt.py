"""A map's terrain file: heights, and the features that stand on them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from extratores.formats import limits
from extratores.formats.errors import FormatError, UnsupportedMapError
from extratores.formats.hpi import UNKNOWN_VERSION
from extratores.formats.source import Source
from extratores.formats.text import game_text

VERSION = 0x2000
# From before the game's release, and from TA: Kingdoms.
OTHER_VERSIONS = (0x1020, 0x4000)
MAGICS = tuple(version.to_bytes(4, "little") for version in (VERSION, *OTHER_VERSIONS))
VOID = 0xFFFC
CELL = np.dtype([("height", "u1"), ("code", "<u2"), ("unused", "u1")])
NAME_RECORD_BYTES = 132
TILE_BYTES = 32 * 32


class Terrain(NamedTuple):
    """The grids are indexed [y, x]. A code below the number of names is that feature's anchor."""

    sea_level: int
    heights: NDArray[np.uint8]
    codes: NDArray[np.uint16]
    names: list[str]


def read(source: Source, budget: limits.Budget) -> Terrain:
    version, width, height, cells_at, name_count, names_at, sea_level = source.unpack(
        "<3I4xI8x3I24x", 0
    )
    if version != VERSION:
        error = UnsupportedMapError if version in OTHER_VERSIONS else FormatError
        raise error(UNKNOWN_VERSION, {"version": hex(version)})
    limits.check_sides(width, height)
    budget.cells.spend(width * height)
    names = []
    if name_count:
        source.require(names_at, name_count * NAME_RECORD_BYTES)
        table = source.read(names_at, min(name_count, VOID) * NAME_RECORD_BYTES)
        names = [
            game_text(table[at + 4 : at + NAME_RECORD_BYTES].partition(b"\0")[0])
            for at in range(0, len(table), NAME_RECORD_BYTES)
        ]
    cells = np.frombuffer(source.read(cells_at, width * height * CELL.itemsize), CELL)
    cells = cells.reshape(height, width)
    return Terrain(sea_level & 255, cells["height"].copy(), cells["code"].copy(), names)


def check_artwork(source: Source) -> None:
    """We use none of it, but it is all that shows that a file outside an archive was cut off."""
    tiles_at, tile_count, minimap_at, flags = source.unpack("<20x2I12x2I", 0)
    source.require(tiles_at, tile_count * TILE_BYTES)
    if flags & 1:
        width, height = source.unpack("<II", minimap_at)
        source.require(minimap_at + 8, width * height)
