"""The cookie by which a guest is known, and what becomes of a guest's things."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID, uuid4

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils import timezone

from site_config import games
from site_config.accounts.models import Guest, Player
from site_config.accounts.owners import Owner
from site_config.lib.deleting import delete_in_batches

COOKIE = "guest"
KEPT_FOR = timedelta(days=90)
RENEWED_AFTER = timedelta(days=1)

_VISIT = "tabuleiro.guest_visit"


@dataclass(frozen=True)
class _Visit:
    guest_id: UUID
    needs_cookie: bool


def cookie_guest_id(request: HttpRequest, max_age: timedelta | None = None) -> UUID | None:
    value = request.get_signed_cookie(COOKIE, default=None, max_age=max_age)
    return UUID(value) if value else None


def owner_of(request: HttpRequest) -> Owner:
    """The caller. From here on, one who is not signed in is a guest with a cookie."""
    if isinstance(request.user, Player):
        return Owner(player=request.user)
    if _VISIT not in request.META:
        request.META[_VISIT] = _begin_visit(request)
    return Owner(guest_id=request.META[_VISIT].guest_id)


def _begin_visit(request: HttpRequest) -> _Visit:
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        get_token(request)
    if guest_id := cookie_guest_id(request, max_age=RENEWED_AFTER):
        return _Visit(guest_id, needs_cookie=False)
    if guest_id := cookie_guest_id(request):
        return _Visit(guest_id, needs_cookie=True)
    # Another site's form arrives without our cookies; a new one would replace the real guest's.
    is_forged = request.method != "GET" and request.headers.get("Sec-Fetch-Site") == "cross-site"
    return _Visit(uuid4(), needs_cookie=not is_forged)


def guest_cookie_middleware(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        visit = request.META.get(_VISIT)
        if visit and visit.needs_cookie:
            if COOKIE in request.COOKIES:
                Guest.objects.filter(pk=visit.guest_id).update(last_seen=timezone.localdate())
            response.set_signed_cookie(
                COOKIE,
                visit.guest_id.hex,
                max_age=KEPT_FOR,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def adopt_on_sign_in(*, request: HttpRequest | None, user: Player, **signal: object) -> None:
    if request and (guest_id := cookie_guest_id(request)):
        with transaction.atomic():
            Owner(player=user).lock()
            for game in games.installed():
                game.adopt_guest(guest_id, user)


def absent_guests() -> QuerySet[Guest]:
    """Their cookies have expired, and their things may be half deleted."""
    return Guest.objects.filter(last_seen__lt=timezone.localdate() - KEPT_FOR - RENEWED_AFTER)


def make_absent_guest() -> Guest:
    """An owner for rows to be deleted later: the background worker soon erases it, with them."""
    return Guest.objects.create(last_seen=date.min)


def forget_absent_guests() -> None:
    delete_in_batches(absent_guests())
