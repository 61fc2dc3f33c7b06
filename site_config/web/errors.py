"""Errors that no view handled: a problem document under /api/, a page everywhere else."""

import errno
import sys
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import BadRequest, DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from site_config.api.problems import problem
from site_config.refusals import Refusal, Throttled

_POSTGRESQL_DISK_FULL = "53100"


def refusal_page(
    request: HttpRequest,
    refusal: Refusal,
    template: str = "error.html",
    context: Mapping[str, Any] | None = None,
) -> HttpResponse:
    """A page with the refusal's status. To keep what was typed, pass the form's own template."""
    title = _("Wait a little") if isinstance(refusal, Throttled) else _("That did not work")
    shown = {"refusal": refusal, "status": refusal.status, "title": title, "detail": refusal}
    page = render_to_string(template, {**shown, **(context or {})}, request)
    return HttpResponse(page, status=refusal.status, headers=refusal.headers)


@csrf_exempt
def unknown_route(request: HttpRequest) -> HttpResponse:
    detail = _("No such route or id. Routes end in a slash, and are listed at /api/docs/.")
    return problem(404, "not_found", detail)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("The request could not be read.")
    if isinstance(exception, DisallowedHost):
        detail = _("The site does not answer at this address. Its host must set TABULEIRO_URL.")
    elif isinstance(exception, BadRequest):
        detail = str(exception) or detail
    return error(request, 400, "invalid", _("That did not work"), detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("Your account may not open this page.")
    return error(request, 403, "permission_denied", _("Not allowed"), detail)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _(
        "Nothing was changed. You may have signed in on another tab since opening the form, "
        "or cookies may be blocked. Go back, reload the page and send it again."
    )
    return error(request, 403, "csrf_failed", _("The form has expired"), detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("The address may be mistyped, or what was here is gone or is someone else's.")
    return error(request, 404, "not_found", _("Page not found"), detail)


def server_error(request: HttpRequest) -> HttpResponse:
    # Here rather than in a middleware, which would miss the failures of other middleware.
    if _is_disk_full(sys.exception()):
        return _unavailable(request, _("The site’s disk is full, so nothing was saved. Try later."))
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return _unavailable(
            request, _("The site cannot reach its database. Try again in a moment.")
        )
    detail = _("The fault is ours, and it has been logged. Try again in a moment.")
    return error(request, 500, "server_error", _("Something went wrong"), detail)


def _is_disk_full(failure: BaseException | None) -> bool:
    if isinstance(failure, OSError):
        return failure.errno in (errno.ENOSPC, errno.EDQUOT)
    cause = failure and failure.__cause__
    is_sqlite_full = getattr(cause, "sqlite_errorname", "") == "SQLITE_FULL"
    return is_sqlite_full or getattr(cause, "sqlstate", "") == _POSTGRESQL_DISK_FULL


def _unavailable(request: HttpRequest, detail: str) -> HttpResponse:
    response = error(request, 503, "unavailable", _("Back in a moment"), detail)
    response["Retry-After"] = "5"
    return response


def error(request: HttpRequest, status: int, code: str, title: str, detail: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(status, code, detail)
    context = {"status": status, "title": title, "detail": detail}
    # Showing who is signed in needs the database and the middleware, which may be what failed.
    can_show_user = status < 500 and hasattr(request, "user")
    page = render_to_string("error.html", context, request if can_show_user else None)
    return HttpResponse(page, status=status)
