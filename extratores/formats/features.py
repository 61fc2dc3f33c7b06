"""What stands on a map: rocks, trees, wrecks and metal deposits. Tables are keyed in lower case."""

import csv
from typing import NamedTuple

from extratores.formats import tdf
from extratores.formats.text import fold

LARGEST_SIDE = 0xFFFF


class Feature(NamedTuple):
    width: int
    height: int
    metal: int = 0
    indestructible: bool = False
    blocking: bool = False
    is_3d: bool = False

    @property
    def is_deposit(self) -> bool:
        """Metal on what can be destroyed is only a reward for reclaiming it."""
        return self.indestructible and self.metal != 0


def read(data: bytes) -> dict[str, Feature]:
    """The features that a .tdf file defines. Of two with one name, the first counts."""
    return {
        section.name: Feature(
            width=min(max(section.integer("footprintx"), 0), LARGEST_SIDE),
            height=min(max(section.integer("footprintz"), 0), LARGEST_SIDE),
            metal=section.integer("metal") & 0xFFFF,
            indestructible=bool(section.integer("indestructible") & 1),
            blocking=bool(section.integer("blocking") & 1),
            is_3d="object" in section.fields,
        )
        for section in reversed(tdf.parse(data).sections)
    }


def parse_stock(text: str) -> dict[str, Feature]:
    """Read stock_features.csv, in which features with the same figures share a row."""
    table = {}
    for row in csv.DictReader(text.splitlines()):
        traits = row["traits"].split()
        feature = Feature(
            int(row["width"]),
            int(row["height"]),
            int(row["deposit_metal"]),
            "indestructible" in traits,
            "blocking" in traits,
            "3d" in traits,
        )
        table.update(dict.fromkeys(fold(row["names"]).split("|"), feature))
    return table
