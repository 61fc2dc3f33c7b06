"""Puzzles that players bring. Rating one can be slow: call this outside any transaction."""

from dataclasses import dataclass
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from site_config.accounts.owners import Owner
from sudoku.models import DifficultyPreset, Puzzle
from sudoku.rules.grid import BLANK, HOUSES, Grid, count_givens
from sudoku.rules.reading import Position, Unreadable, read_positions
from sudoku.rules.solver import solutions
from sudoku.rules.steps import Technique, as_decimal
from sudoku.services import grading
from sudoku.services.refusals import NoPuzzle
from sudoku.services.secrecy import refuse_if_in_play

MAX_TEXT_LENGTH = 500_000


@dataclass(frozen=True)
class Analysis:
    """`solutions` is 2 for several. `techniques` are those used, from the easiest."""

    puzzle: Grid
    solutions: int
    rating: Decimal | None
    techniques: list[Technique]


def read(text: str) -> list[Grid]:
    return [position.givens for position in positions_in(text)]


def positions_in(text: str) -> list[Position]:
    if len(text) > MAX_TEXT_LENGTH:
        raise too_long()
    try:
        return read_positions(text)
    except Unreadable as error:
        raise _invalid(_(error.fault.value) % error.figures) from None


def analyse(owner: Owner, text: str) -> Analysis:
    grid = _first_allowed(owner, text)
    count = len(solutions(grid))
    if count != 1:
        return Analysis(grid, count, None, [])
    tenths, techniques = grading.grade(owner, grid)
    return Analysis(grid, 1, None if tenths is None else as_decimal(tenths), techniques)


def prepare(owner: Owner, text: str) -> tuple[DifficultyPreset, Puzzle]:
    """The first puzzle of the text, not saved yet, and the preset to play it under."""
    grid = _first_allowed(owner, text)
    solution = _only_solution(grid)
    tenths = grading.grade(owner, grid).rating
    return _preset_for(tenths), Puzzle(
        givens=grid,
        solution=solution,
        rating_tenths=tenths,
        needs_nested_chains=tenths is None,
        given_count=count_givens(grid),
        origin=Puzzle.Origin.IMPORTED,
    )


def too_long() -> ValidationError:
    return _invalid(_("This is too large. Import at most 500 kB at a time."))


def _first_allowed(owner: Owner, text: str) -> Grid:
    grid = read(text)[0]
    # Before any other verdict: "no solution" would tell a player that a guess is wrong.
    refuse_if_in_play(owner, grid)
    return grid


def _only_solution(grid: Grid) -> Grid:
    _refuse_clashes(grid)
    found = solutions(grid)
    if not found:
        raise _invalid(_("This puzzle has no solution. Check it for a mistyped digit."))
    if len(found) > 1:
        raise _invalid(_("This puzzle has several solutions. Check it for a missing digit."))
    if BLANK not in grid:
        raise _invalid(_("This grid is already solved."))
    return found[0]


def _refuse_clashes(grid: Grid) -> None:
    for house in HOUSES:
        seen: dict[str, int] = {}
        for cell in house.cells:
            if grid[cell] != BLANK and (first := seen.setdefault(grid[cell], cell)) != cell:
                message = _("The givens clash: %(digit)s is in both %(first)s and %(second)s.")
                cells = {"first": _cell_name(first), "second": _cell_name(cell)}
                raise _invalid(message % {"digit": grid[cell], **cells})


def _cell_name(cell: int) -> str:
    return _("row %(row)d, column %(column)d") % {"row": cell // 9 + 1, "column": cell % 9 + 1}


def _preset_for(tenths: int | None) -> DifficultyPreset:
    presets = list(DifficultyPreset.objects.offered())
    if not presets:
        raise NoPuzzle
    for preset in presets:
        if tenths and preset.difficulty.min_rating <= tenths <= preset.difficulty.max_rating:
            return preset
    return max(presets, key=lambda preset: preset.max_rating)


def _invalid(message: str) -> ValidationError:
    return ValidationError({"puzzle": message})
