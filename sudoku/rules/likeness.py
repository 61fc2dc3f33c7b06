"""Recognises a puzzle in a copy whose digits were renamed, or which was turned or mirrored."""

from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import combinations

from sudoku.rules.grid import BLANK, CELLS, Grid
from sudoku.rules.play import contains_givens
from sudoku.rules.solver import solutions

# Enough to find the true one after a given or two are left out.
_SOLUTIONS_TRIED = 200


def views_of(grid: Grid) -> Iterator[Grid]:
    """The grid's four turns, and their mirror images."""
    for _ in range(4):
        grid = "".join(grid[column::9][::-1] for column in range(9))
        yield grid
        yield "".join(grid[column::9] for column in range(9))


def fingerprint(solution: Grid) -> str:
    """Equal for all copies of a solution."""
    renamed = (view.translate(str.maketrans(view[:9], "123456789")) for view in views_of(solution))
    return sha256(min(renamed).encode()).hexdigest()[:32]


def fingerprints_near(grid: Grid) -> set[str]:
    """Of the grid's solutions; or, if it has none, of those that it has without one digit."""
    found = solutions(grid, _SOLUTIONS_TRIED) or [
        solution
        for cell in CELLS
        if grid[cell] != BLANK
        for solution in solutions(grid[:cell] + BLANK + grid[cell + 1 :])
    ]
    return set(map(fingerprint, found))


def anchors(grid: Grid) -> Iterator[int]:
    """A number for each three cells that hold the same digit. Adding digits keeps them all."""
    cells_of = defaultdict(list)
    for cell, digit in enumerate(grid):
        if digit != BLANK:
            cells_of[digit].append(cell)
    for cells in cells_of.values():
        # More than nine is a clash for anyone to see, and would make thousands of numbers.
        for first, second, third in combinations(cells[:9], 3):
            yield (first * 81 + second) * 81 + third


def contains_renamed(grid: Grid, givens: Grid) -> bool:
    """Whatever the grid's other cells hold."""
    names = {given: digit for given, digit in zip(givens, grid, strict=True) if given != BLANK}
    is_renaming = len(set(names.values()) - {BLANK}) == len(names)
    return is_renaming and contains_givens(grid, givens.translate(str.maketrans(names)))
