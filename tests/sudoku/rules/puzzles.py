"""Puzzles for the rules' tests, and a plain solver that shares no code with the real one."""

import random
from functools import cache

from sudoku.rules.generator import Difficulty, generate

PRESETS = {
    "facil": Difficulty(10, 12, 36),
    "medio": Difficulty(15, 23, 28),
    "dificil": Difficulty(25, 34, 17),
    "especialista": Difficulty(36, 44, 17),
    "diabolico": Difficulty(45, 74, 17),
}

SOLVED = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"

_SEEN = [
    [
        other
        for other in range(81)
        if other != cell
        and (
            other // 9 == cell // 9
            or other % 9 == cell % 9
            or (other // 27, other % 9 // 3) == (cell // 27, cell % 9 // 3)
        )
    ]
    for cell in range(81)
]


@cache
def _series(preset):
    return random.Random(preset), []


def generated(preset, count):
    """The first puzzles of one seeded series, each made only once and only when needed."""
    rng, made = _series(preset)
    made += [generate(PRESETS[preset], rng) for _ in range(count - len(made))]
    return made[:count]


def blanked(grid, cells):
    return "".join("0" if cell in cells else digit for cell, digit in enumerate(grid))


def plain_solutions(grid):
    """Every solution, by backtracking on the cell with the fewest candidates."""
    if any(grid[cell] == grid[other] != "0" for cell in range(81) for other in _SEEN[cell]):
        return []
    options = {
        cell: set("123456789") - {grid[other] for other in _SEEN[cell]}
        for cell in range(81)
        if grid[cell] == "0"
    }
    return list(_search(list(grid), options))


def _search(digits, options):
    if not options:
        yield "".join(digits)
        return
    cell = min(options, key=lambda cell: len(options[cell]))
    for digit in options[cell]:
        digits[cell] = digit
        rest = options | {
            other: options[other] - {digit} for other in _SEEN[cell] if other in options
        }
        del rest[cell]
        yield from _search(digits, rest)


def reference_lines(reference_data, name):
    return [line.split() for line in (reference_data / "sudoku" / name).read_text().splitlines()]


def hard_puzzles(reference_data):
    """The published puzzles from 7.5 up, with their ratings in tenths."""
    lines = reference_lines(reference_data, "rated.txt")
    return {grid: int(rating.replace(".", "")) for grid, rating in lines if float(rating) >= 7.5}


def assert_sound(step, solution):
    assert bool(step.placement) != bool(step.removals)
    if step.placement:
        assert int(solution[step.placement.cell]) == step.placement.digit
    for cell, digit in step.removals + step.ruled_out:
        assert int(solution[cell]) != digit
    if step.extras:
        assert any(int(solution[cell]) == digit for cell, digit in step.extras)
    for link in step.links:
        true = sum(int(solution[cell]) == digit for cell, digit in link.start + link.end)
        assert true >= 1 if link.strong else true <= 1
