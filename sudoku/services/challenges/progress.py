"""Keeps an entry in step with its game."""

from typing import Any

from django.utils import timezone

from sudoku.models import Challenge, Entry, Game
from sudoku.rules.challenges import cells_filled


def record(game: Game) -> None:
    """Call it in the transaction that changed the game. A closed table stays as it was."""
    if game.challenge_id is None:
        return
    challenge = Challenge.objects.filter(pk=game.challenge_id)
    # This also locks the challenge, so a last move falls wholly before its closing or after.
    if challenge.filter(closes_at__gt=game.ended_at or timezone.now()).mark_changed():
        Entry.objects.filter(game=game).update(**result_of(game))
    else:
        challenge.mark_changed()


def result_of(game: Game) -> dict[str, Any]:
    """The fields that an entry copies."""
    return {
        "status": game.status,
        "filled": cells_filled(game.puzzle.givens, game.board),
        "hint_cost": game.hint_cost,
        "seconds": None if game.score is None else game.seconds,
        "score": game.score,
    }
