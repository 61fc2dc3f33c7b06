"""Who may create an account. The admin and the first staff account's link do not ask."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from site_config.accounts.models import Player
from site_config.refusals import Refusal

WRONG_INVITATION = _("This invitation is wrong or replaced, or its club is full.")


class SignUpClosed(Refusal):
    status = 403
    code = "signup_closed"
    detail = _("Accounts on this site are made by its staff. Ask them for one.")


# Takes a new player to where an invitation leads.
Admit = Callable[[Player], object]
# Each knows one kind of invitation, as a code or a link, and gives None for one that does not hold.
# The apps that issue invitations import this one, so they add theirs at start-up.
invitation_finders: list[Callable[[HttpRequest, str], Admit | None]] = []


def find_invitation(request: HttpRequest, invite: str) -> Admit | None:
    return next(filter(None, (find(request, invite) for find in invitation_finders)), None)


def is_allowed(request: HttpRequest, invite: str = "") -> bool:
    """The one place that decides. A page's invitation is the address that it leads back to."""
    if settings.SIGNUP == "invite":
        invite = invite or request.GET.get("next") or request.POST.get("next", "")
        return find_invitation(request, invite) is not None
    return bool(settings.SIGNUP == "open")


def require_allowed(request: HttpRequest, invite: str = "") -> None:
    if not is_allowed(request, invite):
        by_invitation = _("You need an invitation to create an account here. Ask the site’s staff.")
        raise SignUpClosed(by_invitation if settings.SIGNUP == "invite" else None)
