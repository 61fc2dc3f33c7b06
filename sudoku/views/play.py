from contextlib import suppress
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config.accounts.guests import owner_of
from site_config.web.offline import page_for_anyone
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
    context = _context(game, opens_on_daily=opens_on_daily)
    context.update(today=daily.today_for(owner.player), archive=daily.archive_range())
    return render(request, "sudoku/index.html", context)


@require_safe
@never_cache
def offline(request: HttpRequest) -> HttpResponse:
    """The same page, for the service worker to keep. Its games come from the browser's storage."""
    context = {**_context(None, opens_on_daily=False), "offline_section": "sudoku"}
    return page_for_anyone("sudoku/index.html", context)


def _context(game: Game | None, *, opens_on_daily: bool) -> dict[str, Any]:
    presets = list(DifficultyPreset.objects.all())
    return {
        "presets": [preset for preset in presets if not preset.is_retired],
        "hint_kinds": list(HintKind),
        "setup": {
            "opensOnDaily": opens_on_daily,
            "game": GameSerializer(game).data if game else None,
            "presetNames": {preset.slug: str(preset) for preset in presets},
            "pauseAllowance": PAUSE_ALLOWANCE_SECONDS,
        },
    }
