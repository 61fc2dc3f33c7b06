"""Our own map file, which holds everything that the site knows of a map."""

import base64
import json
import zlib
from typing import Any

from extratores import bounds
from extratores.formats import limits
from extratores.formats.errors import FormatError, gettext_noop, reading
from extratores.formats.text import label
from extratores.rules.relief import MapData, Obstacle, Relief, Start
from extratores.rules.terrain import MAX_METAL, Patch
from site_config.lib.text import decode

VERSION = 1
# Parsing takes memory by the value, and each one brings a comma or a bracket.
MOST_VALUES = 16 * bounds.DEPOSITS

NOT_JSON = gettext_noop("%(file)s: the JSON is cut off or invalid at line %(line)d.")
NOT_A_MAP = gettext_noop("%(file)s: this JSON is not a map.")
NEWER = gettext_noop("%(file)s: the map was saved by a newer version of this site.")
REPEATED = gettext_noop("%(file)s: the field “%(field)s” appears twice.")
BAD_FIELD = gettext_noop("%(file)s: the field “%(field)s” is missing or invalid.")
BAD_NUMBER = gettext_noop("%(file)s: “%(field)s” must be a whole number from %(low)d to %(high)d.")
OVERLAP = gettext_noop("%(file)s: the deposits add up to more than %(limit)d cells.")


def dump(data: MapData) -> dict[str, Any]:
    relief = data.relief
    return {
        "version": VERSION,
        "name": data.name,
        "width": data.width,
        "height": data.height,
        "surface_metal": data.surface_metal,
        "deposits": [deposit._asdict() for deposit in data.deposits],
        "starts": [start._asdict() for start in data.starts],
        "relief": relief
        and {
            "sea_level": relief.sea_level,
            "heights": base64.b64encode(zlib.compress(relief.heights)).decode(),
            "obstacles": base64.b64encode(zlib.compress(relief.obstacles)).decode(),
        },
    }


def load(content: bytes, file: str = "JSON") -> MapData:
    with reading(file):
        limits.check_bytes(len(content), limits.JSON_BYTES)
        return _map(_Fields(_parse(decode(content)), ""))


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {}
    for key, value in pairs:
        if key in fields:
            raise FormatError(REPEATED, {"field": label(key)})
        fields[key] = value
    return fields


def _parse(text: str) -> dict[str, Any]:
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise FormatError(limits.TOO_MANY_DEPOSITS, {"limit": bounds.DEPOSITS})
    try:
        document = json.loads(text, object_pairs_hook=_unique)
    except json.JSONDecodeError as error:
        raise FormatError(NOT_JSON, {"line": error.lineno}) from error
    except (ValueError, RecursionError) as error:
        raise FormatError(NOT_A_MAP) from error
    if not isinstance(document, dict):
        raise FormatError(NOT_A_MAP)
    return document


class _Fields:
    """A JSON object whose errors say where in the file it is."""

    def __init__(self, values: object, path: str) -> None:
        if not isinstance(values, dict):
            raise FormatError(BAD_FIELD, {"field": path.rstrip(".")})
        self.values, self._path = values, path

    def invalid(self, key: str) -> FormatError:
        return FormatError(BAD_FIELD, {"field": self._path + key})

    def number(self, key: str, low: int, high: int) -> int:
        value = self.values.get(key)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int or not low <= value <= high:
            raise FormatError(BAD_NUMBER, {"field": self._path + key, "low": low, "high": high})
        return value

    def text(self, key: str) -> str:
        if not isinstance(value := self.values.get(key), str) or not label(value):
            raise self.invalid(key)
        return value

    def objects(self, key: str) -> list["_Fields"]:
        if not isinstance(items := self.values.get(key), list):
            raise self.invalid(key)
        return [_Fields(item, f"{key}[{index}].") for index, item in enumerate(items)]

    def grid(self, key: str, cells: int) -> bytes:
        stream = zlib.decompressobj()
        try:
            grid = stream.decompress(base64.b64decode(self.text(key)), cells + 1)
        except (ValueError, zlib.error) as error:
            raise self.invalid(key) from error
        if len(grid) != cells or not stream.eof:
            raise self.invalid(key)
        return grid


def _map(fields: _Fields) -> MapData:
    version = fields.values.get("version", VERSION)
    if version != VERSION:
        raise FormatError(NEWER) if type(version) is int else fields.invalid("version")
    width = fields.number("width", 1, bounds.MAP_SIDE)
    height = fields.number("height", 1, bounds.MAP_SIDE)
    return MapData(
        label(fields.text("name")),
        width,
        height,
        fields.number("surface_metal", 0, MAX_METAL),
        _deposits(fields, width, height),
        _starts(fields, width, height),
        _relief(fields, width, height),
    )


def _deposits(fields: _Fields, width: int, height: int) -> list[Patch]:
    items = fields.objects("deposits")
    limits.check_deposits(len(items))
    deposits = []
    for item in items:
        x, y = item.number("x", 0, width - 1), item.number("y", 0, height - 1)
        size = item.number("width", 1, width - x), item.number("height", 1, height - y)
        deposits.append(Patch(x, y, *size, item.number("metal", 0, MAX_METAL)))
    if sum(deposit.width * deposit.height for deposit in deposits) > bounds.DEPOSIT_CELLS:
        raise FormatError(OVERLAP, {"limit": bounds.DEPOSIT_CELLS})
    return deposits


def _starts(fields: _Fields, width: int, height: int) -> list[Start]:
    starts: dict[int, Start] = {}
    for item in fields.objects("starts") if "starts" in fields.values else []:
        number = item.number("number", 0, limits.START_NUMBER)
        if number in starts:
            raise item.invalid("number")
        x, y = item.number("x", 0, width - 1), item.number("y", 0, height - 1)
        starts[number] = Start(number, x, y)
    return list(starts.values())


def _relief(fields: _Fields, width: int, height: int) -> Relief | None:
    if fields.values.get("relief") is None:
        return None
    relief = _Fields(fields.values["relief"], "relief.")
    obstacles = relief.grid("obstacles", width * height)
    if obstacles.translate(None, bytes(list(Obstacle))):
        raise relief.invalid("obstacles")
    heights = relief.grid("heights", width * height)
    return Relief(width, height, relief.number("sea_level", 0, 255), heights, obstacles)
