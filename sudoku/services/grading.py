"""Ratings, hints and reviews. Call these outside any transaction.

Up to 7.4 they take milliseconds, and are worked out on the spot. Anything harder can take seconds,
so it runs in a job's process, where it does not compete with play for this one's interpreter.
"""

from collections.abc import Callable
from typing import TypeVar, cast

from django.core.cache import cache
from django.utils.translation import gettext as _

from site_config.accounts.owners import Owner
from site_config.jobs import process
from site_config.jobs.slots import Slots
from site_config.refusals import Throttled
from sudoku.models import GradingSlot, Puzzle
from sudoku.rules import grader, hints
from sudoku.rules.grid import Grid
from sudoku.rules.step_records import BEYOND_TECHNIQUES, Record
from sudoku.rules.steps import MAX_QUICK_RATING

# Half of a web worker's threads for play, since a thread waits for each job.
SLOTS = 2
# Less than the 20 seconds that a page waits for the API.
SECONDS = 15
REVIEW_SECONDS = 30
RETRY_SECONDS = 5
# Long enough for an import's preview to be played or passed round a class.
_REMEMBERED_SECONDS = 60 * 60

Result = TypeVar("Result")


class OutOfTime(Throttled):
    def __init__(self) -> None:
        message = _("This puzzle took too long to work out. Nothing was charged: try again later.")
        super().__init__(RETRY_SECONDS, message)


def grade(owner: Owner, grid: Grid) -> grader.Grade:
    """The grid must have one solution."""
    quick = grader.grade(grid, MAX_QUICK_RATING)
    if quick.rating is not None:
        return quick
    key = f"sudoku-grade-{grid}"
    if (known := cache.get(key)) is None:
        known = in_job(_name(owner), grader.grade, grid)
        cache.set(key, known, _REMEMBERED_SECONDS)
    return cast(grader.Grade, known)


def next_hint(owner: Owner, puzzle: Puzzle, board: Grid) -> Record:
    quick = hints.next_hint(puzzle.givens, board, puzzle.solution, MAX_QUICK_RATING)
    if quick["steps"][-1]["technique"] != BEYOND_TECHNIQUES:
        return quick
    return in_job(_name(owner), hints.next_hint, puzzle.givens, board, puzzle.solution)


def walkthrough(owner: Owner, puzzle: Puzzle) -> list[Record]:
    grids = puzzle.givens, puzzle.solution
    if grader.rate(puzzle.givens, MAX_QUICK_RATING) is not None:
        return hints.walkthrough(*grids)
    return in_job(_name(owner), hints.walkthrough, *grids, seconds=REVIEW_SECONDS)


def in_job(
    caller: str, function: Callable[..., Result], *arguments: object, seconds: float | None = None
) -> Result:
    """What a function of the rules returns, or else `Throttled`. A caller has one job at a time."""
    seconds = SECONDS if seconds is None else seconds
    slots = Slots(
        model=GradingSlot, count=SLOTS, per_caller=1, site_is_busy=_busy, caller_is_busy=_busy
    )
    with slots.held(caller, seconds):
        outcome = process.run(process.call, function, *arguments, seconds=seconds)
    if outcome.ending is process.Ending.OUT_OF_TIME:
        raise OutOfTime
    if outcome.ending is not process.Ending.FINISHED:
        raise RuntimeError(f"Grading ended as {outcome.ending.name}")
    return cast(Result, outcome.result)


def _name(owner: Owner) -> str:
    return f"player {owner.player.pk}" if owner.player else f"guest {owner.guest_id}"


def _busy() -> Throttled:
    message = _(
        "The server is busy with very hard puzzles. Nothing was charged: "
        "try again in a few seconds."
    )
    return Throttled(RETRY_SECONDS, message)
