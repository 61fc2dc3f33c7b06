"""Keeps analysis and import from giving away what a hint sells."""

from django.utils import timezone

from site_config.accounts.owners import Owner
from sudoku.models import Daily, Game
from sudoku.rules.grid import Grid
from sudoku.rules.play import contains_givens
from sudoku.services.refusals import PuzzleInPlay


def refuse_if_in_play(owner: Owner, grid: Grid) -> None:
    """Call it before judging the grid: an answer that hung on its other digits would be a hint."""
    at_stake = Game.objects.owned_by(owner).unfinished().still_ranked()
    todays = Daily.objects.filter(date=timezone.localdate())
    for rows in (at_stake, todays):
        guarded = rows.values_list("puzzle__givens", flat=True)
        if any(contains_givens(grid, givens) for givens in guarded):
            raise PuzzleInPlay
