"""Keeps analysis and import from giving away what a hint sells."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from site_config.accounts.owners import Owner
from sudoku.models import Daily, Game, Puzzle
from sudoku.rules import likeness
from sudoku.rules.grid import Grid
from sudoku.services.refusals import PuzzleInPlay


def in_play() -> QuerySet[Puzzle]:
    """The puzzles whose solution someone would gain by knowing."""
    at_stake = Game.objects.filter(puzzle=OuterRef("pk")).unfinished().still_ranked()
    todays = Daily.objects.filter(puzzle=OuterRef("pk"), date=timezone.localdate())
    return Puzzle.objects.filter(Exists(at_stake) | Exists(todays))


def refuse_if_in_play(owner: Owner, grid: Grid) -> None:
    """Call it before judging the grid: an answer that hung on its other digits would be a hint.

    It is the same for every owner, or a guest's window would get round it.
    """
    views = [(view, set(likeness.anchors(view))) for view in likeness.views_of(grid)]
    fingerprints = likeness.fingerprints_near(grid)
    alike = Q(fingerprint__in=fingerprints) | Q(
        anchor__in=set().union(*(anchors for _view, anchors in views))
    )
    for puzzle in in_play().filter(alike):
        if puzzle.fingerprint in fingerprints or any(
            puzzle.anchor in anchors and likeness.contains_renamed(view, puzzle.givens)
            for view, anchors in views
        ):
            raise PuzzleInPlay
