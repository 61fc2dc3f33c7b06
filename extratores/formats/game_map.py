"""A terrain, its settings and a table of features, put together as one map."""

from collections.abc import Mapping

from extratores.formats import limits, obstacles, placing
from extratores.formats.errors import Notice, gettext_noop
from extratores.formats.features import Feature
from extratores.formats.ota import Settings
from extratores.formats.text import label
from extratores.formats.tnt import Terrain
from extratores.rules.relief import MapData, Relief, Start
from extratores.rules.terrain import CELL_UNITS, Patch

NAMES_SHOWN = 200

UNKNOWN_FEATURES = gettext_noop(
    "%(map)s: unknown features were left out, and any of them could be a metal deposit: "
    "%(names)s. To include them, send their feature pack together with the map."
)
BAD_STARTS = gettext_noop(
    "%(map)s: start positions that are off the map or wrongly numbered were left out: %(names)s."
)


def build(
    name: str,
    terrain: Terrain,
    settings: Settings,
    known: Mapping[str, Feature],
    budget: limits.Budget,
) -> tuple[MapData, list[Notice]]:
    height, width = terrain.heights.shape
    schema = settings.default_schema()
    placed, unknown = placing.place(terrain, schema.features, known, budget)
    limits.check_deposits(int(placed["deposit"].sum()))
    deposits = [Patch(*row) for row in placed[placed["deposit"]][list(Patch._fields)].tolist()]

    starts: dict[int, Start] = {}
    left_out = []
    for number, x, y in schema.starts:
        start = Start(number, x // CELL_UNITS, y // CELL_UNITS)
        on_map = 0 <= start.x < width and 0 <= start.y < height
        if on_map and number <= limits.START_NUMBER and number not in starts:
            starts[number] = start
        else:
            left_out.append(str(number))

    blocked = obstacles.grid(terrain, placed, settings.lava)
    relief = Relief(width, height, terrain.sea_level, terrain.heights.tobytes(), blocked)
    data = MapData(
        name, width, height, schema.surface_metal, deposits, sorted(starts.values()), relief
    )
    return data, [
        Notice(message, {"map": name, "names": _listing(names)})
        for message, names in ((UNKNOWN_FEATURES, unknown), (BAD_STARTS, left_out))
        if names
    ]


def _listing(names: list[str]) -> str:
    shown = ", ".join(label(name) or "?" for name in names[:NAMES_SHOWN])
    more = len(names) - NAMES_SHOWN
    return f"{shown} (+{more})" if more > 0 else shown
