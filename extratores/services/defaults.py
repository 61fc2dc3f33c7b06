"""The stock units, with the game's figures, and example maps of our own making."""

from decimal import Decimal

from extratores.models import ExtractorType, Map
from extratores.rules.terrain import Patch
from extratores.services import four_shores, maps

_COLUMNS = "slug name size rate energy metal_cost"
_TERRAIN_COLUMNS = "min_water_depth max_water_depth max_slope dish_factor"
_BASIC, _MOHO = Decimal("0.001"), Decimal("0.003")
_TYPES = [
    ("armmex", "Extrator de Metal ARM", 3, _BASIC, 3, 50, None, 0, 10, 45),
    ("cormex", "Extrator de Metal CORE", 3, _BASIC, 3, 51, None, 0, 10, 45),
    ("armmoho", "Mina Moho ARM", 5, _MOHO, 15, 1508, None, 0, 10, 45),
    ("cormoho", "Mina Moho CORE", 5, _MOHO, 12, 1450, None, 0, 10, 27),
    ("armuwmex", "Extrator de Metal Submarino ARM", 3, _BASIC, 2, 130, 19, None, 24, 45),
    ("coruwmex", "Extrator de Metal Submarino CORE", 3, _BASIC, 2, 125, 10, None, 20, 45),
]
_WIDTH, _HEIGHT = 64, 56
# One side's deposits. The other side's are these, turned half a circle.
_CRATER = [(6, 7), (14, 4), (5, 16), (18, 13), (12, 23), (30, 7), (6, 38), (17, 46), (26, 26)]


def load_types() -> None:
    columns = f"{_COLUMNS} {_TERRAIN_COLUMNS}".split()
    for row in _TYPES:
        fields = dict(zip(columns, row, strict=True))
        ExtractorType.objects.get_or_create(slug=fields["slug"], defaults=fields)


def load_maps() -> None:
    opposite = [(_WIDTH - 3 - x, _HEIGHT - 3 - y) for x, y in _CRATER]
    lunar = [Patch(x, y, 3, 3, 112) for x, y in _CRATER + opposite]
    for name, surface_metal, deposits in [
        ("Crateras Gêmeas (exemplo)", 3, lunar),
        ("Deserto Estéril (exemplo)", 0, []),
        ("Planície de Aço (exemplo)", 255, []),
    ]:
        map_ = Map(name=name, width=_WIDTH, height=_HEIGHT, surface_metal=surface_metal)
        maps.store(map_, deposits)


def load_four_shores() -> None:
    maps.store_imported(None, [four_shores.draw()])
