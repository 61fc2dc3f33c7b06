import json
from functools import cache
from typing import Any

import segno
from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.views.i18n import JSONCatalog

from site_config import games

register = template.Library()


@register.simple_tag
def installed_games() -> list[games.GameApp]:
    return games.installed()


@register.simple_tag
def leaderboards_url(section: str) -> str:
    """From a game's pages, the leaderboards open on that game."""
    for game in games.installed():
        if game.slug == section and game.main_board:
            return reverse("leaderboards:board", args=[game.main_board])
    return reverse("leaderboards:index")


@register.simple_tag
def icon(name: str) -> SafeString:
    """A decorative symbol from icons.svg: whatever holds it needs a text of its own."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>',
        static("tabuleiro/icons.svg"),
        name,
    )


@register.simple_tag(takes_context=True)
def absolute_url(context: template.RequestContext, path: str) -> str:
    """An address that works away from the site, as in a chat or a QR code."""
    return context.request.build_absolute_uri(path)


@register.simple_tag
def qr_code(url: str, label: str) -> SafeString:
    """A picture as wide as its container. Black on white in both themes, which scanners need."""
    picture = segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True)
    return format_html(
        '<img class="qr-code" src="{}" alt="{}" width="240" height="240">', picture, label
    )


@register.simple_tag
def script_translations(app: str) -> SafeString:
    """The texts that an app's modules pass to `gettext`, as data for i18n.js."""
    return _catalogue(app, get_language())


@cache
def _catalogue(app: str, language: str) -> SafeString:
    request = HttpRequest()
    request.method = "GET"
    answer: Any = JSONCatalog.as_view()(request, packages=app)
    return json_script(json.loads(answer.content)["catalog"], f"translations-{app}")
