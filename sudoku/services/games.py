"""A game's life: start, moves, pauses and its end."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from site_config.accounts.models import Guest, Player
from site_config.accounts.owners import Owner
from site_config.leaderboards.boards import is_final
from sudoku.models import Daily, DifficultyPreset, Game, Puzzle
from sudoku.rules import timeline
from sudoku.rules.grid import BLANK
from sudoku.rules.merge import Edit, merge
from sudoku.rules.play import Layer, Move, suits_a_given
from sudoku.rules.reading import Position
from sudoku.services import standings
from sudoku.services.challenges import progress, upkeep
from sudoku.services.refusals import GameOver, GamePaused, GivenCell, PauseNotAllowed
from sudoku.services.trainer import exercises

logger = logging.getLogger(__name__)

# A page can vanish without a word, so one unused for this long no longer keeps the clock going.
VIEWER_LAPSES_SECONDS = 300
_VIEWERS_REMEMBERED = 10


@transaction.atomic
def start(
    owner: Owner,
    preset: DifficultyPreset,
    puzzle: Puzzle,
    position: Position | None = None,
    *,
    daily: Daily | None = None,
    is_daily_attempt: bool = False,
) -> Game:
    """Begin a game on a puzzle, which is saved if it is new. An import may bring a position."""
    is_fresh = is_daily_attempt or not (daily or puzzle.is_imported)
    owner.lock()
    if puzzle.pk is None:
        puzzle.save()
    return Game.objects.create(
        **owner.fields,
        **preset.figures,
        preset=preset,
        puzzle=puzzle,
        daily=daily,
        is_daily_attempt=is_daily_attempt,
        **_opening(puzzle, position),
        opened_at=timezone.now(),
        ranking=Game.Ranking.RANKED if owner.player and is_fresh else Game.Ranking.UNRANKED,
    )


@transaction.atomic
def play(*, owner: Owner, game_id: UUID, moves: Sequence[Move | Edit]) -> Game:
    """Merge all of the moves, or none. A board that is then right ends the game."""
    game = _lock(owner, game_id)
    if not _is_repeat(game, moves):
        _merge(_require_unpaused(_require_open(game)), moves)
    return game


@transaction.atomic
def pause(
    *, owner: Owner, game_id: UUID, last_moves: Sequence[Move | Edit] = (), viewer: str = ""
) -> Game:
    """A page that is closing can send only one request, so its last moves may come along.

    With `viewer`, that page is leaving, and the game goes on if another still shows it.
    """
    game = _lock(owner, game_id)
    if not _is_repeat(game, last_moves):
        _require_open(game)
        if last_moves:
            _merge(game, last_moves)
    if game.is_over:
        return game
    if not game.can_pause:
        raise PauseNotAllowed
    game.viewers = _other_viewers(game, viewer)
    if not (viewer and game.viewers):
        game.enter(Game.Status.PAUSED)
        game.viewers = {}
    game.save()
    return game


@transaction.atomic
def watch(*, owner: Owner, game_id: UUID, viewer: str, is_watching: bool) -> Game:
    """Note that a page shows the game, or no longer does."""
    game = _lock_open(owner, game_id)
    game.viewers = _other_viewers(game, viewer)
    if is_watching:
        game.opened_at = timezone.now()
        # A page that shows the pause screen must not keep the clock going after another resumes.
        if not game.is_paused:
            game.viewers[viewer] = int(game.opened_at.timestamp())
    game.save(update_fields=["viewers", "opened_at"])
    return game


@transaction.atomic
def resume(*, owner: Owner, game_id: UUID) -> Game:
    game = _lock_open(owner, game_id)
    game.enter(Game.Status.ACTIVE)
    game.opened_at = game.status_since
    game.save()
    return game


@transaction.atomic
def abandon(*, owner: Owner, game_id: UUID) -> Game:
    game = _lock_open(owner, game_id)
    game.enter(Game.Status.ABANDONED)
    game.ranking = Game.Ranking.UNRANKED
    game.save()
    progress.record(game)
    return game


def adopt_guest(guest_id: UUID, player: Player) -> None:
    """The guest's unfinished games and challenges go on under the account, still unranked."""
    # Waits for a move on its way, which locks a game and then its challenge.
    Guest.objects.select_for_update(no_key=True).filter(pk=guest_id).first()
    upkeep.adopt_guest(guest_id, player)
    exercises.adopt_guest(guest_id, player)
    own = Game.objects.filter(guest_id=guest_id, challenge=None)
    own.unfinished().update(player=player, guest=None)


def active(owner: Owner, game_id: UUID) -> Game:
    """As `lock_active`, for slow work that must hold no lock."""
    game = Game.objects.owned_by(owner).with_puzzle().get(pk=game_id)
    return _require_unpaused(_require_open(game))


def lock_active(owner: Owner, game_id: UUID) -> Game:
    return _require_unpaused(_lock_open(owner, game_id))


def _opening(puzzle: Puzzle, position: Position | None) -> dict[str, object]:
    # A saved game that was already solved would leave nothing to play.
    if position is None or position.board == puzzle.solution:
        return {"board": puzzle.givens}
    return {
        "board": position.board,
        "notes": {str(cell): sorted(digits) for cell, digits in position.notes.items()},
        "timeline": timeline.extended([], puzzle.givens, position.board, 0),
    }


def _is_repeat(game: Game, moves: Sequence[Move | Edit]) -> bool:
    """Whether every move was merged already, by a try that may have paused or solved the game."""
    return bool(moves) and all(map(game.log.has_merged, moves))


def _merge(game: Game, moves: Sequence[Move | Edit]) -> None:
    for move in moves:
        is_given = game.puzzle.givens[move.cell] != BLANK
        if is_given and not suits_a_given(move.move if isinstance(move, Edit) else move):
            raise GivenCell(move.cell)
    before = game.board
    game.sheet, game.log = merge(game.sheet, game.log, moves)
    game.timeline = timeline.extended(game.arrivals, before, game.board, game.tenths)
    if game.board == game.puzzle.solution:
        _finish(game)
    else:
        game.save(update_fields=["board", *Layer, "marked_wrong", "edit_log", "timeline"])
    progress.record(game)


def _other_viewers(game: Game, viewer: str) -> dict[str, int]:
    lapsed = timezone.now().timestamp() - VIEWER_LAPSES_SECONDS
    others = [name for name, used in game.viewers.items() if name != viewer and used > lapsed]
    latest = sorted(others, key=game.viewers.get)[-_VIEWERS_REMEMBERED:]
    return {name: game.viewers[name] for name in latest}


def _require_unpaused(game: Game) -> Game:
    if game.is_paused:
        raise GamePaused
    return game


def _lock_open(owner: Owner, game_id: UUID) -> Game:
    return _require_open(_lock(owner, game_id))


def _lock(owner: Owner, game_id: UUID) -> Game:
    # Standings and idempotency keys lock the owner too: always taking it first avoids deadlock.
    owner.lock()
    return Game.objects.with_puzzle().get(pk=game_id, **owner.ids)


def _require_open(game: Game) -> Game:
    if game.is_over:
        raise GameOver
    return game


def _finish(game: Game) -> None:
    game.ranking = game.current_ranking
    game.enter(Game.Status.SOLVED)
    game.score = game.score_terms.total
    game.percent_at_once = timeline.percent_at_once(game.arrivals, game.puzzle.givens)
    game.is_overdue = is_final(game.created_at, at=game.status_since)
    if game.ranking == Game.Ranking.RANKED and _is_too_soon(game):
        game.ranking = Game.Ranking.HELD
        logger.info("The score of game %s is held for review", game.pk)
    game.save()
    if game.ranking == Game.Ranking.RANKED:
        standings.record(game)


def _is_too_soon(game: Game) -> bool:
    """Solved in under `min_seconds`, or that soon after the player's last ranked game ended.

    Without the second test, a script could start many games and wait only once.
    """
    if not game.min_seconds:
        return False
    since = game.status_since - timedelta(seconds=game.min_seconds)
    others = Game.objects.filter(player=game.player_id, ended_at__gt=since)
    return game.seconds < game.min_seconds or others.exclude(ranking=Game.Ranking.UNRANKED).exists()
