from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config.leaderboards.boards import all_boards, featured_board
from site_config.leaderboards.models import Period
from site_config.leaderboards.tables import Table
from site_config.models import LoadedDefault


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    table = Table(featured_board(all_boards()), Period.DAY, timezone.localdate())
    return render(request, "home.html", {"board": table.board, "rows": table.page(size=5).rows})


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        LoadedDefault.objects.exists()
    except (DatabaseError, InterfaceError):
        return JsonResponse({"status": "error", "database": "down"}, status=503)
    return JsonResponse({"status": "ok", "database": "ok"})
