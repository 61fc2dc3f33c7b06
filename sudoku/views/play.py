from contextlib import suppress
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config.accounts.guests import owner_of
from sudoku.models import DifficultyPreset, Game, HintKind
from sudoku.rules.score import PAUSE_ALLOWANCE_SECONDS
from sudoku.serializers.play import GameSerializer
from sudoku.services import daily


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    """Opens the caller's game named by `?game=`, or else the unfinished one opened last.

    `?daily` opens none, and so shows the chooser with the daily puzzle.
    """
    owner, opens_on_daily = owner_of(request), "daily" in request.GET
    games = Game.objects.owned_by(owner).with_puzzle()
    game = None
    with suppress(ValueError):
        game = games.filter(pk=UUID(request.GET.get("game", ""))).first()
    if not game and not opens_on_daily:
        game = games.unfinished().last_opened()
    presets = list(DifficultyPreset.objects.all())
    context = {
        "presets": [preset for preset in presets if not preset.is_retired],
        "hint_kinds": list(HintKind),
        "today": daily.today_for(owner.player),
        "archive": daily.archive_range(),
        "setup": {
            "opensOnDaily": opens_on_daily,
            "game": GameSerializer(game).data if game else None,
            "presetNames": {preset.slug: str(preset) for preset in presets},
            "pauseAllowance": PAUSE_ALLOWANCE_SECONDS,
        },
    }
    return render(request, "sudoku/index.html", context)
