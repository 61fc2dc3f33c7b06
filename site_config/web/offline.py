"""The service worker, and the pages that it keeps for when there is no connection."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from site_config import games
from site_config.settings.assets import fingerprint

_KEPT_SUFFIXES = {".css", ".js", ".svg"}


def page_for_anyone(template: str, context: Mapping[str, Any]) -> HttpResponse:
    """Rendered without the request, so that it can hold nothing of an account."""
    return HttpResponse(render_to_string(template, {**context, "is_offline_page": True}))


@require_safe
@never_cache
def no_connection(request: HttpRequest) -> HttpResponse:
    return page_for_anyone("offline.html", {"offline_games": _offline_games()})


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Browsers install it again whenever its text changes, which a new release sees to."""
    offline_games = _offline_games()
    folders = ["tabuleiro", *(game.slug for game in offline_games)]
    release = {
        "name": " ".join([settings.STATIC_URL, _templates_fingerprint(), *folders]),
        "staticUrl": settings.STATIC_URL,
        "files": [name for folder in folders for name in _files_in(folder)],
        "standIns": {
            reverse(game.index_url_name): reverse(game.offline_page) for game in offline_games
        },
        "fallback": reverse("offline"),
    }
    code = json.dumps(static("tabuleiro/service-worker.js"))
    script = f"const RELEASE = {json.dumps(release)};\nimportScripts({code});\n"
    return HttpResponse(script, content_type="text/javascript")


def _offline_games() -> list[games.GameApp]:
    return [game for game in games.offered() if game.offline_page]


@cache
def _templates_fingerprint() -> str:
    return fingerprint(folders=_template_folders(), packages=["tabuleiro"])


def _template_folders() -> Iterator[Path]:
    engines: Any = settings.TEMPLATES
    return (Path(folder) for engine in engines for folder in engine["DIRS"])


@cache
def _files_in(folder: str) -> list[str]:
    """All of them, so that an open page can still load a module after an upgrade."""
    root = Path(str(finders.find(folder)))
    paths = sorted(path for path in root.rglob("*") if path.suffix in _KEPT_SUFFIXES)
    return [path.relative_to(root.parent).as_posix() for path in paths]
