"""The files that browsers and crawlers ask of any site."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from site_config import games

# Queries are left out because the leaderboards' calendar has a page for every day.
ROBOTS = """\
User-agent: *
Disallow: /accounts/
Disallow: /admin/
Disallow: /api/v1/
Disallow: /*?
"""
ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    document = {
        "name": "Tabuleiro",
        "description": games.description(),
        "lang": get_language(),
        "start_url": reverse("home"),
        "display": "standalone",
        # The light theme's --surface and --page: a manifest has room for one theme.
        "theme_color": "#fffdf9",
        "background_color": "#f6f2ea",
        "icons": [
            {
                "src": static(f"tabuleiro/{name}.png"),
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, side, purpose in ICONS
        ],
        "shortcuts": [
            {"name": game.name, "url": reverse(game.index_url_name)} for game in games.offered()
        ],
    }
    return JsonResponse(document, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    # Not a permanent redirect, since the static files' folder changes with their contents.
    return redirect(static("tabuleiro/favicon.ico"))


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return HttpResponse(ROBOTS, content_type="text/plain")
