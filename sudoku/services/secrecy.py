"""Who may see a solution, and keeping other features from giving one away."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from site_config.accounts.owners import Owner
from sudoku.models import Challenge, Daily, Entry, Game, Puzzle
from sudoku.rules import likeness
from sudoku.rules.grid import Grid
from sudoku.services.refusals import PuzzleInPlay


def in_play() -> QuerySet[Puzzle]:
    """The puzzles whose solution someone would gain by knowing."""
    at_stake = Game.objects.filter(puzzle=OuterRef("pk")).unfinished().still_ranked()
    todays = Daily.objects.filter(puzzle=OuterRef("pk"), date=timezone.localdate())
    contested = Challenge.objects.filter(puzzle=OuterRef("pk")).unclosed()
    return Puzzle.objects.filter(Exists(at_stake) | Exists(todays) | Exists(contested))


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


def may_see_solution(viewer: Owner, game: Game) -> bool:
    """Whether the viewer may see this game's solution or its replay.

    Its owner may once `Game.shows_solution`. So may the other entrants of a challenge in whose
    table it stands, once it has ended and they have solved it too or the challenge has closed.
    """
    if all(getattr(game, name) == value for name, value in viewer.ids.items()):
        return game.shows_solution
    tables = Challenge.objects.visible_to(viewer).filter(
        entries__game=game, entries__is_removed=False
    )
    entries = Entry.objects.owned_by(viewer).listed().filter(challenge__in=tables)
    is_done = Q(status=Entry.Status.SOLVED) | Q(challenge__closes_at__lte=timezone.now())
    return game.is_over and entries.filter(is_done).exists()
