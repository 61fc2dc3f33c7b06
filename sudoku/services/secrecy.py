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
    """Its owner may once `Game.shows_solution`, and a rival once there is a `rivals_entry`."""
    if game.is_owned_by(viewer):
        return game.shows_solution
    return rivals_entry(viewer, game) is not None


def rivals_entry(viewer: Owner, game: Game) -> Entry | None:
    """The ended game's row in a challenge that the viewer solved, or entered and saw close."""
    if not game.is_over:
        return None
    is_done = Q(status=Entry.Status.SOLVED) | Q(challenge__closes_at__lte=timezone.now())
    own = Entry.objects.owned_by(viewer).listed().filter(is_done)
    tables = Challenge.objects.visible_to(viewer).filter(pk__in=own.values("challenge"))
    entries = Entry.objects.listed().filter(game=game, challenge__in=tables)
    return entries.select_related("player").order_by("joined_at").last()
