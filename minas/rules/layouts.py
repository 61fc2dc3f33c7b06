"""Where the mines may lie."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations

from sympy import divisor_count, ilcm, isprime

CELLS = range(1, 17)
MINE_COUNTS = (3, 4, 5)
DEFAULT_MINES = 3

Layout = tuple[int, ...]
Layouts = Mapping[int, tuple[Layout, ...]]


def computed_layouts() -> Layouts:
    @cache
    def qualifies(multiple: int) -> bool:
        return bool(isprime(divisor_count(multiple) + 1))

    return {
        mines: tuple(cells for cells in combinations(CELLS, mines) if qualifies(ilcm(*cells)))
        for mines in MINE_COUNTS
    }


@cache
def valid_layouts() -> Layouts:
    """By number of mines, in lexicographic order.

    >>> valid_layouts()[3][269]
    (7, 8, 10)
    """
    return computed_layouts()
