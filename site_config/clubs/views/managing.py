"""The members' list, and the changes that are asked about before they are made."""

from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from site_config.accounts.models import Player
from site_config.clubs import forms, services
from site_config.clubs.models import Club
from site_config.clubs.views.access import for_members, for_owner


@require_safe
@for_members
def members(request: HttpRequest, club: Club) -> HttpResponse:
    context = {"club": club, "is_owner": club.owner == request.user}
    return render(request, "clubs/members.html", context)


@require_safe
@for_owner
def projector(request: HttpRequest, club: Club) -> HttpResponse:
    return render(request, "clubs/projector.html", {"club": club})


@for_owner
def rename(request: HttpRequest, club: Club) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    form = forms.NameForm(posted, initial={"name": club.name})
    if not form.is_valid():
        return render(request, "clubs/rename.html", {"club": club, "form": form})
    return redirect(services.change(player=_player(request), club_id=club.pk, **form.cleaned_data))


@for_owner
def replace_invitation(request: HttpRequest, club: Club) -> HttpResponse:
    if request.method != "POST":
        warning = _("The present link, code and QR code stop working. The members stay.")
        return _ask(request, club, _("Replace the invitation"), warning)
    services.replace_invitation(player=_player(request), club_id=club.pk)
    messages.success(request, _("The club has a new invitation. The old one no longer works."))
    return redirect("clubs:members", club.pk)


@for_owner
def remove(request: HttpRequest, club: Club, member_id: int) -> HttpResponse:
    named = {"name": _other_member(club, member_id)}
    if request.method != "POST":
        warning = _(
            "%(name)s leaves the club and its tables. To keep them from joining again, "
            "replace the invitation afterwards."
        )
        return _ask(request, club, _("Remove from the club"), warning % named)
    services.remove(player=_player(request), club_id=club.pk, username=named["name"])
    messages.success(request, _("%(name)s is no longer in the club.") % named)
    return redirect("clubs:members", club.pk)


@for_owner
def hand_over(request: HttpRequest, club: Club, member_id: int) -> HttpResponse:
    named = {"name": _other_member(club, member_id)}
    if request.method != "POST":
        warning = _("%(name)s becomes the owner, and only they can undo it. You stay as a member.")
        return _ask(request, club, _("Hand the club over"), warning % named)
    services.change(player=_player(request), club_id=club.pk, owner=named["name"])
    messages.success(request, _("%(name)s now owns the club.") % named)
    return redirect("clubs:members", club.pk)


@for_members
def leave(request: HttpRequest, club: Club) -> HttpResponse:
    player = _player(request)
    if request.method != "POST":
        if club.owner != player:
            warning = _("You leave its tables, and will need an invitation to come back.")
        elif heir := services.successor(club):
            warning = _("%(name)s, its longest-standing member, takes over.") % {"name": heir}
        else:
            warning = _("You are its only member, so the club and its challenges are deleted.")
        return _ask(request, club, _("Leave the club"), warning)
    services.remove(player=player, club_id=club.pk, username=player.username)
    messages.success(request, _("You have left the club."))
    return redirect("clubs:index")


@for_owner
def delete(request: HttpRequest, club: Club) -> HttpResponse:
    if request.method != "POST":
        warning = _("The club, its challenges and their tables are deleted for everyone, for good.")
        return _ask(request, club, _("Delete the club"), warning)
    services.delete(player=_player(request), club_id=club.pk)
    messages.success(request, _("The club is deleted."))
    return redirect("clubs:index")


def _ask(request: HttpRequest, club: Club, action: str, warning: str) -> HttpResponse:
    context = {"club": club, "action": action, "warning": warning}
    return render(request, "clubs/confirm.html", context)


def _other_member(club: Club, member_id: int) -> str:
    others = club.memberships.filter(is_owner=False, player__is_active=True)
    return others.select_related("player").get(pk=member_id).player.username


def _player(request: HttpRequest) -> Player:
    return cast(Player, request.user)
