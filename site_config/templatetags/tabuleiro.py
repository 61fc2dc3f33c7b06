import json
from functools import cache
from typing import Any
from urllib.parse import quote

import segno
from django import template
from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.i18n import JSONCatalog

from site_config import games
from site_config.accounts import sign_up
from site_config.accounts.resets import public_url
from site_config.lib.durations import clock
from site_config.profiles.addresses import profile_url

register = template.Library()
register.filter(clock)
register.filter(profile_url)


@register.simple_tag
def offered_games() -> list[games.GameApp]:
    return games.offered()


@register.simple_tag
def offered_game(slug: str) -> games.GameApp | None:
    return next((game for game in games.offered() if game.slug == slug), None)


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """With `as`, lets a template use a block's text twice."""
    return content


@register.simple_tag
def describe_site() -> str:
    return games.description()


@register.simple_tag
def contact() -> str:
    """A sentence with the host's address, to follow any that says to ask the staff."""
    if not settings.CONTACT:
        return ""
    link = format_html('<a href="mailto:{}">{}</a>', quote(settings.CONTACT, "@"), settings.CONTACT)
    return format_html(_("Write to {address}."), address=link)


@register.simple_tag(takes_context=True)
def may_sign_up(context: template.RequestContext) -> bool:
    return sign_up.is_allowed(context.request)


@register.simple_tag(takes_context=True)
def account_link(context: template.RequestContext, then: str = "", style: str = "") -> SafeString:
    """Leads a guest to sign up or, where that is not allowed, to sign in."""
    name, label = "account_login", _("Sign in")
    if may_sign_up(context):
        name, label = "account_signup", _("Create an account")
    url = reverse(name, query={"next": then} if then else None)
    return format_html('<a class="{}" href="{}">{}</a>', style, url, label)


@register.simple_tag
def leaderboards_url(section: str) -> str:
    """From a game's pages, the leaderboards open on that game. Empty if no game has any."""
    ranked = [game for game in games.offered() if game.main_board]
    for game in ranked:
        if game.slug == section:
            return reverse("leaderboards:board", args=[game.main_board])
    return reverse("leaderboards:index") if ranked else ""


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
    return public_url(context.request, path)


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
