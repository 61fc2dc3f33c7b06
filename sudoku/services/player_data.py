"""Sudoku's share of an account's export. No solution is ever read."""

from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.lib.json_tables import Row, Table, in_memory
from sudoku.models import Exercise, Game
from sudoku.rules.play import Layer
from sudoku.services.challenges import upkeep

_MARKS = [layer.value for layer in Layer]
HIDDEN_WHILE_PAUSED = dict.fromkeys(
    ("givens", "board", *_MARKS, "marked_wrong", "step_hint", "timeline")
)


def export(player: Player) -> dict[str, object]:
    return in_memory(tables(player))


def tables(player: Player) -> dict[str, object]:
    games = Table(
        Game.objects.owned_by(Owner(player=player)).order_by("created_at", "id"),
        (
            *("id", "daily", "status", "ranking", "board", *_MARKS, "marked_wrong", "step_hint"),
            *("hint_cost", "score", "created_at", "ended_at", "time_played", "time_paused"),
            *("difficulty", "givens", "timeline", "challenge", "steps_bought"),
        ),
        sources={"difficulty": "preset__slug", "givens": "puzzle__givens"},
        edit=_without_paused_board,
    )
    exercises = Table(
        Exercise.objects.filter(player=player).order_by("created_at", "id"),
        ("id", "technique", "position", "is_correct", "created_at"),
    )
    return {"games": games, "exercises": exercises, **upkeep.export(player)}


def _without_paused_board(row: Row) -> Row:
    return row | HIDDEN_WHILE_PAUSED if row["status"] == Game.Status.PAUSED else row
