"""Where the mines may lie."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations

CELLS = range(1, 17)
MINE_COUNTS = (3, 4, 5)
DEFAULT_MINES = 3

Layout = tuple[int, ...]


@cache
def valid_layouts() -> Mapping[int, tuple[Layout, ...]]:
    """By number of mines, in lexicographic order. Only a process's first call is slow.

    >>> valid_layouts()[3][269]
    (7, 8, 10)
    """
    # Late, so that commands which never play do not pay for it.
    from sympy import divisor_count, ilcm, isprime

    @cache
    def qualifies(multiple: int) -> bool:
        return bool(isprime(divisor_count(multiple) + 1))

    return {
        mines: tuple(cells for cells in combinations(CELLS, mines) if qualifies(ilcm(*cells)))
        for mines in MINE_COUNTS
    }
