"""An example map of our own: four shores round a lake, parted by rivers.

One quarter is described, and turned about the middle cell to give the other three.
"""

from collections.abc import Iterator
from functools import cache
from math import hypot, sin

from extratores.rules.relief import MapData, Relief, Start
from extratores.rules.terrain import Patch

NAME = "Quatro Margens (exemplo)"
_SIDE = 161
_MIDDLE = _SIDE // 2
_SEA_LEVEL = 50
_PLAIN = 66
_START = (24, 26)
# Each deposit's centre cell and metal. The last is on the mesa, where no commander can walk.
_DEPOSITS = [
    *[(15, 20, 112), (31, 16, 112), (20, 38, 168), (65, 67, 195)],
    *[(60, 13, 223), (44, 46, 140), (12, 51, 56), (36, 61, 250)],
]
# Starts 1 and 3 have this one too, so that some duels are fairer than others.
_EXTRA = (8, 8, 56)
# Centre, radius of the flat top, width of the slope, and height.
_HILLS = [(36, 61, 6, 2, 90), (60, 13, 4, 14, 52), (9, 10, 5, 22, 30), (47, 24, 0, 7, 44)]


@cache
def draw() -> MapData:
    heights = bytearray(_SIDE * _SIDE)
    for y in range(_MIDDLE + 1):
        for x in range(_MIDDLE + 1):
            level = round(_height(x, y))
            # There is one more corner than cells each way. The last is not stored.
            for column, row in _turns(x, y, last=_SIDE):
                if max(column, row) < _SIDE:
                    heights[row * _SIDE + column] = level
    centres = [(*at, metal) for x, y, metal in _DEPOSITS for at in _turns(x, y)]
    centres += [(*at, _EXTRA[2]) for at in list(_turns(*_EXTRA[:2]))[::2]]
    centres.append((_MIDDLE, _MIDDLE, 250))
    return MapData(
        name=NAME,
        width=_SIDE,
        height=_SIDE,
        surface_metal=3,
        deposits=[Patch(x - 1, y - 1, 3, 3, metal) for x, y, metal in centres],
        starts=[Start(number, *at) for number, at in enumerate(_turns(*_START), 1)],
        relief=Relief(_SIDE, _SIDE, _SEA_LEVEL, bytes(heights), bytes(_SIDE * _SIDE)),
    )


def _turns(x: int, y: int, last: int = _SIDE - 1) -> Iterator[tuple[int, int]]:
    for _ in range(4):
        yield x, y
        x, y = last - y, x


def _height(x: int, y: int) -> float:
    """Of a corner in the north-west quarter."""
    west, north = _SIDE / 2 - x, _SIDE / 2 - y
    level = _PLAIN + 3 * sin(x / 6 + 2 * sin(y / 11)) + 3 * sin(y / 7 + 2 * sin(x / 13))
    ripple = sin(x / 3 + y / 5) + sin(y / 3 - x / 4)
    for hill_x, hill_y, top, slope, rise in _HILLS:
        level += rise * _falling(hypot(x - hill_x, y - hill_y) + ripple / 2, top, slope)
    # The river to the west is the one to the north, turned, so it bends the other way.
    to_river = min(abs(west + 4 * sin(north / 9)), abs(north - 4 * sin(west / 9)))
    to_middle = hypot(west, north)
    level += (34 - level) * _falling(to_river, 2, 9)
    level += (6 - level) * _falling(to_middle + ripple, 17, 20)
    return level + (_PLAIN - level) * _falling(to_middle, 4, 9)


def _falling(distance: float, flat: int, slope: int) -> float:
    """1 as far as `flat`, then smoothly down to 0 over `slope`."""
    share = min(max((flat + slope - distance) / slope, 0), 1)
    return share * share * (3 - 2 * share)
