from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config.accounts.guests import owner_of
from sudoku.models import Game
from sudoku.rules.grid import BLANK
from sudoku.services import replays

_HIDDEN = "•"


@require_safe
@never_cache
def replay(request: HttpRequest, game_id: UUID) -> HttpResponse:
    try:
        found = replays.find(owner_of(request), game_id)
    except Game.DoesNotExist:
        return render(request, "sudoku/replay_missing.html", status=404)
    game = found.game

    def shown(digit: str) -> str:
        return digit if found.shows_digits or digit == BLANK else _HIDDEN

    arrivals = [
        {
            "seconds": tenths // 10,
            "cell": cell,
            "digit": shown(str(digit)),
            "isWrong": found.marks_errors and str(digit) not in (BLANK, game.puzzle.solution[cell]),
        }
        for tenths, cell, digit in game.arrivals
    ]
    context = {
        "replay": found,
        "game": game,
        "givens": "".join(map(shown, game.puzzle.givens)),
        "timeline": {"seconds": game.seconds, "arrivals": arrivals},
    }
    return render(request, "sudoku/replay.html", context)
