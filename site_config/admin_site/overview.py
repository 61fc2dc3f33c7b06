"""The lines on the admin's first page, which say what needs a person."""

from collections.abc import Callable, Iterable, Iterator

from django.http import HttpRequest
from django.utils.translation import gettext as _

from site_config import games
from site_config.games import StatusLine
from site_config.models import Heartbeat

Source = Callable[[], Iterable[StatusLine]]

_sources: list[Source] = []


def register(source: Source) -> Source:
    """A decorator for the shell's admin modules. A game has `GameApp.status_lines`."""
    _sources.append(source)
    return source


def lines_for(request: HttpRequest) -> list[StatusLine]:
    sources = [*_sources, *(game.status_lines for game in games.offered())]
    allowed = [
        line
        for source in sources
        for line in source()
        if not line.permission or request.user.has_perm(line.permission)
    ]
    return sorted(allowed, key=lambda line: not line.needs_attention)


@register
def _worker() -> Iterator[StatusLine]:
    if Heartbeat.is_recent():
        yield StatusLine(text=_("The background worker is running."), needs_attention=False)
    else:
        stopped = _(
            "The background worker is not running, so nothing is prepared ahead or cleared away. "
            "Ask the site’s host to check its log."
        )
        yield StatusLine(text=stopped, needs_attention=True)
