"""Sudoku's share of an account's export. No solution is ever read."""

from django.db.models import F

from site_config.accounts.models import Player
from sudoku.models import Game

HIDDEN_WHILE_PAUSED = dict.fromkeys(("givens", "board", "notes", "marked_wrong", "step_hint"))


def export(player: Player) -> dict[str, object]:
    games = (
        Game.objects.filter(player=player)
        .order_by("created_at", "id")
        .values(
            *("id", "daily", "status", "ranking", "board", "notes", "marked_wrong", "step_hint"),
            *("hint_cost", "score", "created_at", "ended_at", "time_played", "time_paused"),
            difficulty=F("preset__slug"),
            givens=F("puzzle__givens"),
        )
    )
    return {
        "games": [
            {**row, **HIDDEN_WHILE_PAUSED} if row["status"] == Game.Status.PAUSED else row
            for row in games
        ]
    }
