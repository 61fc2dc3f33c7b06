"""Where the mines may lie."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import combinations

CELLS = range(1, 17)
MINE_COUNTS = (3, 4, 5)
DEFAULT_MINES = 3

Layout = tuple[int, ...]
Layouts = Mapping[int, tuple[Layout, ...]]


def computed_layouts() -> Layouts:
    # Late, so that commands which never play do not pay for it.
    from sympy import divisor_count, ilcm, isprime

    @cache
    def qualifies(multiple: int) -> bool:
        return bool(isprime(divisor_count(multiple) + 1))

    return {
        mines: tuple(cells for cells in combinations(CELLS, mines) if qualifies(ilcm(*cells)))
        for mines in MINE_COUNTS
    }


# The site has the same function run in another process.
source: Callable[[], Layouts] = computed_layouts


@cache
def valid_layouts() -> Layouts:
    """By number of mines, in lexicographic order. Only a process's first call is slow.

    >>> valid_layouts()[3][269]
    (7, 8, 10)
    """
    return source()
