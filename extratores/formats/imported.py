"""What the readers found. A web worker unpickles it, so it stands apart from them and numpy."""

from typing import NamedTuple

from extratores.formats.errors import Notice
from extratores.rules.relief import MapData


class Imported(NamedTuple):
    maps: list[MapData]
    warnings: list[Notice]
