"""Following an invitation, with an account or on the way to one."""

from typing import cast
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config.accounts.models import Player
from site_config.accounts.page_account import sign_in_required
from site_config.clubs import limits, services
from site_config.clubs.models import Club

# In the session: the invitation that a guest accepted before going to sign up or in.
_ACCEPTED = "accepted_invitation"
_WAYS_IN = {"signup": "account_signup", "login": "account_login"}


@require_safe
@never_cache
def typed_code(request: HttpRequest) -> HttpResponse:
    if not (typed := request.GET.get("code", "").strip()):
        return render(request, "clubs/code.html")
    limits.INVITATIONS.spend(request)
    club = services.invited_to(typed)
    return redirect(club.invite_path) if club else _unknown(request, typed)


@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponseBase:
    limits.INVITATIONS.spend(request)
    if not (club := services.invited_to(code)):
        return _unknown(request, code)
    if request.user.is_authenticated:
        # A link alone never joins: another site could then expose a player to a club of its own.
        if request.session.pop(_ACCEPTED, None) == club.invite or request.method == "POST":
            return _join(request, club)
        if any(member.player == request.user for member in club.members):
            return redirect(club)
    elif way_in := _WAYS_IN.get(request.POST.get("through", "")):
        request.session[_ACCEPTED] = club.invite
        return redirect(f"{reverse(way_in)}?{urlencode({'next': club.invite_path})}")
    elif request.method == "POST":
        return _join(request, club)
    context = {
        "club": club,
        "is_full": services.is_full(club),
        "may_sign_up": settings.SIGNUP != "closed",
    }
    return render(request, "clubs/invitation.html", context)


@sign_in_required
def _join(request: HttpRequest, club: Club) -> HttpResponse:
    try:
        services.join(player=cast(Player, request.user), invite=club.invite)
    except Club.DoesNotExist:
        return _unknown(request, club.invite_code)
    messages.success(request, _("You are in the club."))
    return redirect(club)


def _unknown(request: HttpRequest, typed: str) -> HttpResponse:
    return render(request, "clubs/code.html", {"typed": typed}, status=404)
