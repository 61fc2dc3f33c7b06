"""Sudoku's leaderboards, and which games each one counts."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from django.urls import reverse_lazy
from django.utils.translation import gettext as _

from site_config.games import Reached
from site_config.leaderboards import services as leaderboards
from site_config.leaderboards.boards import Board, Ranking, Result
from sudoku.models import DifficultyPreset, Game
from sudoku.models.games import SECOND, GameQuerySet

_RESULT_FIELDS = ["player_id", "score", "created_at", "ended_at", "is_overdue"]


def boards() -> list[Board]:
    """A retired preset keeps its board, unlisted."""
    return [_total_board(), _daily_board(), *map(_best_board, DifficultyPreset.objects.all())]


def record(game: Game) -> None:
    """Count a ranked game that has just been solved."""
    result = _result(*(getattr(game, field) for field in _RESULT_FIELDS))
    leaderboards.record(_total_board(), result)
    if game.is_daily_attempt:
        leaderboards.record(_daily_board(), result)
    elif game.is_within_pause_allowance:
        leaderboards.record(_best_board(game.preset), result)


def recount(game: Game) -> None:
    """Follow a change in whether an ended game counts."""
    assert game.player_id, "A guest's game never counts."
    own_board = _daily_board() if game.is_daily_attempt else _best_board(game.preset)
    for board in (_total_board(), own_board):
        leaderboards.recount(board, game.player_id)


def _total_board() -> Board:
    return Board(
        slug="sudoku",
        is_featured=True,
        name="Sudoku",
        description=_("The sum of all ranked scores."),
        play_url=reverse_lazy("sudoku:index"),
        ranking=Ranking.SUM,
        results=partial(_results, Game.objects.all()),
    )


def _daily_board() -> Board:
    return Board(
        slug="sudoku-daily",
        name=f"Sudoku · {_('Daily puzzle')}",
        description=_("The sum of the daily puzzles’ scores, each solved on its own day."),
        play_url=reverse_lazy("sudoku:index"),
        ranking=Ranking.SUM,
        results=partial(_results, Game.objects.filter(is_daily_attempt=True)),
    )


def _best_board(preset: DifficultyPreset) -> Board:
    return Board(
        slug=f"sudoku-{preset.slug}",
        name=f"Sudoku · {preset}",
        description=_("The best score in one game, paused for a minute at most."),
        play_url=reverse_lazy("sudoku:index"),
        ranking=Ranking.BEST,
        results=partial(
            _results, Game.objects.filter(preset=preset, daily=None).within_pause_allowance()
        ),
        is_listed=not preset.is_retired,
        times=partial(_times, preset.pk),
    )


def _times(preset_id: int, standings: Sequence[Reached]) -> dict[Reached, int]:
    # By the instant alone, so that the database cannot choose a wider index.
    games = Game.objects.filter(ended_at__in=[each.ended_at for each in standings])
    columns = ["preset", "time_played", "player", "score", "ended_at"]
    return {
        Reached(*reached): time // SECOND
        for preset, time, *reached in games.values_list(*columns)
        if preset == preset_id
    }


def _results(games: GameQuerySet, player_id: int | None) -> Iterator[Result]:
    if player_id is not None:
        games = games.filter(player_id=player_id)
    for row in games.counted().order_by("ended_at").values_list(*_RESULT_FIELDS).iterator():
        yield _result(*row)


def _result(*values: Any) -> Result:
    player_id, score, created_at, ended_at, is_overdue = values
    started_at = ended_at if is_overdue else created_at
    return Result(player_id=player_id, score=score, started_at=started_at, ended_at=ended_at)
