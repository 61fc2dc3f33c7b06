"""A page stays open while its browser signs out, or signs in as someone else in another tab."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from site_config.refusals import Refusal

# Our pages send it with every request to the API. Other clients need not.
HEADER = "X-Page-Account"
# Tells the next page, which deletes it, to forget what the browser's storage holds of the account.
SIGNED_OUT_COOKIE = "signed_out"
_SIGNED_OUT = "tabuleiro.signed_out"

View = Callable[..., HttpResponseBase]


class AccountChanged(Refusal):
    status = 401
    code = "account_changed"
    detail = _("The account signed in is not the one that this page was opened with.")

    @property
    def headers(self) -> dict[str, str]:
        return {"WWW-Authenticate": "Bearer"}


def account_of(request: HttpRequest) -> str:
    return str(request.user.pk or "guest")


def require_same_account(request: HttpRequest) -> None:
    if HEADER in request.headers and request.headers[HEADER] != account_of(request):
        raise AccountChanged


def note_sign_out(*, request: HttpRequest | None, user: object, **signal: object) -> None:
    if request and user:
        request.META[_SIGNED_OUT] = True


def signed_out_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if _SIGNED_OUT in request.META:
            response.set_cookie(
                SIGNED_OUT_COOKIE,
                "1",
                max_age=timedelta(days=365),
                secure=settings.SESSION_COOKIE_SECURE,
                samesite="Lax",
            )
        return response

    return middleware


def sign_in_required(view: View) -> View:
    """As `login_required`, but a form's sender is told that it was not carried out."""

    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.user.is_authenticated:
            return view(request, *args, **kwargs)
        if request.method != "POST":
            return redirect_to_login(request.get_full_path())
        ended = _("Your sign-in had ended, so nothing was changed. Sign in and try again.")
        messages.warning(request, ended)
        # The form's own address may take nothing but a POST.
        page = request.headers.get("Referer")
        is_ours = url_has_allowed_host_and_scheme(page, request.get_host(), request.is_secure())
        return redirect_to_login(page if page and is_ours else reverse("account_home"))

    return checked
