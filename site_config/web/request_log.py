"""Requests in the log: a summary each minute, and with TABULEIRO_LOG=requests each one."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from threading import Lock

from django.conf import settings
from django.http import HttpRequest, HttpResponse

SUMMARY_SECONDS = 60

logger = logging.getLogger(__name__)


class RequestLogMiddleware:
    _slowest: tuple[int, str]

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self._lock = Lock()
        self._begin_summary()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        began = time.monotonic()
        response = self.get_response(request)
        milliseconds = round(1000 * (time.monotonic() - began))
        what = f"{request.method} {_shown_path(request)}"
        # ascii(), so that a path cannot add a line of its own.
        logger.debug("%s %d %d ms", ascii(what)[1:-1], response.status_code, milliseconds)
        with self._lock:
            self._statuses[response.status_code] += 1
            self._slowest = max(self._slowest, (milliseconds, what))
            if time.monotonic() - self._since >= SUMMARY_SECONDS:
                self._log_summary()
        return response

    def _begin_summary(self) -> None:
        self._since = time.monotonic()
        self._slowest = (0, "")
        self._statuses: Counter[int] = Counter()

    def _log_summary(self) -> None:
        logger.info(
            "%d requests in %d s (%s); the slowest took %d ms: %a",
            self._statuses.total(),
            time.monotonic() - self._since,
            ", ".join(f"{count} of {status}" for status, count in sorted(self._statuses.items())),
            *self._slowest,
        )
        self._begin_summary()


def _shown_path(request: HttpRequest) -> str:
    """Without the values in it, since some are secrets: a reset link, a shared plan."""
    path, route = request.path, request.resolver_match
    if route and route.url_name:
        for name, value in route.kwargs.items():
            if name != "slug" and value:
                head, found, tail = path.rpartition(str(value))
                path = f"{head}<{name}>{tail}" if found else path
    elif not path.startswith(settings.STATIC_URL):
        # Such as a link without its last slash. No route says which part is the secret.
        section, _slash, rest = path[1:].partition("/")
        path = f"/{section}/..." if rest else path
    return path[:200]
