from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config import games
from site_config.accounts import guests
from site_config.accounts.models import Player
from site_config.api import idempotency
from site_config.clubs.limits import UNVISITED_DAYS
from site_config.clubs.models import Club
from site_config.leaderboards.boards import find_board
from site_config.leaderboards.models import Period
from site_config.leaderboards.tables import Table
from site_config.models import Heartbeat
from site_config.profiles.services import KEPT_AFTER_CLOSING

LEADERS_SHOWN = 5
CLUBS_SHOWN = 4


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = request.user if isinstance(request.user, Player) else None
    challenges, leaders = [], []
    for game in games.offered():
        if challenge := game.challenge(player):
            challenges.append((game, challenge))
        if game.main_board:
            board = find_board(game.main_board, game.boards())
            table = Table(board, Period.DAY, timezone.localdate())
            leaders.append((game, board, table.page(size=LEADERS_SHOWN).rows))
    context = {"challenges": challenges, "leaders": leaders}
    return render(request, "home.html", context | (_own_groups(player) if player else {}))


def _own_groups(player: Player) -> dict[str, Any]:
    clubs = list(Club.objects.visible_to(player).by_name().with_size()[: CLUBS_SHOWN + 1])
    return {
        "open_challenges": [
            challenge for game in games.offered() for challenge in game.open_challenges(player)
        ],
        "clubs": clubs[:CLUBS_SHOWN],
        "has_more_clubs": len(clubs) > CLUBS_SHOWN,
    }


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "guest_days": guests.KEPT_FOR.days,
        "club_days": UNVISITED_DAYS,
        "report_days": KEPT_AFTER_CLOSING.days,
        "session_days": timedelta(seconds=settings.SESSION_COOKIE_AGE).days,
        "answer_hours": idempotency.KEPT_FOR // timedelta(hours=1),
        "has_games_off": games.offered() != games.installed(),
        "hosts_text": settings.PRIVACY_TEXT,
    }
    return render(request, "privacy.html", context)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        worker = "ok" if Heartbeat.is_recent() else "down"
    except (DatabaseError, InterfaceError):
        return JsonResponse({"status": "error", "database": "down", "worker": "down"}, status=503)
    return JsonResponse({"status": "ok", "database": "ok", "worker": worker})
