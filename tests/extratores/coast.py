"""40×12 cells: land with a cliff at x = 10; water 15 deep from x = 20, and 30 deep from x = 30."""

from extratores.rules.relief import MapData, Obstacle, Relief, Start
from extratores.rules.terrain import Patch

_ROW = bytes([60] * 10 + [90] * 10 + [35] * 10 + [20] * 10)
_OBSTACLES = {(2, 8): Obstacle.VOID, (6, 8): Obstacle.PERMANENT, (13, 8): Obstacle.CLEARABLE}

COAST = MapData(
    name="Costa",
    width=40,
    height=12,
    surface_metal=3,
    deposits=[Patch(1, 1, 3, 3, 112), Patch(32, 1, 3, 3, 112)],
    starts=[Start(1, 4, 4), Start(2, 15, 6)],
    relief=Relief(
        width=40,
        height=12,
        sea_level=50,
        heights=_ROW * 12,
        obstacles=bytes(_OBSTACLES.get((x, y), 0) for y in range(12) for x in range(40)),
    ),
)
