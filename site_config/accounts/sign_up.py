"""Who may create an account. The admin and the first staff account's link do not ask."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from site_config.refusals import Refusal


class SignUpClosed(Refusal):
    status = 403
    code = "signup_closed"
    detail = _("Accounts on this site are made by its staff. Ask them for one.")


def is_allowed(request: HttpRequest) -> bool:
    """The one place that decides, for the pages and the API."""
    return bool(settings.SIGNUP == "open")


def require_allowed(request: HttpRequest) -> None:
    if not is_allowed(request):
        by_invitation = _("You need an invitation to create an account here. Ask the site’s staff.")
        raise SignUpClosed(by_invitation if settings.SIGNUP == "invite" else None)
