from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from site_config.accounts.page_account import sign_in_required
from site_config.clubs import services
from site_config.clubs.models import Club, Membership

View = Callable[..., HttpResponse]


def for_members(view: Callable[..., HttpResponseBase]) -> View:
    """Hands the view the club in its address. Anyone else gets what an unknown id gets."""

    def opened(request: HttpRequest, club_id: UUID, **path: Any) -> Any:
        try:
            return view(request, services.visit(request.user, club_id), **path)
        except (Club.DoesNotExist, Membership.DoesNotExist):
            return render(request, "clubs/missing.html", status=404)

    @never_cache
    @wraps(view)
    def checked(request: HttpRequest, **path: Any) -> Any:
        return (sign_in_required(opened) if request.method == "POST" else opened)(request, **path)

    return checked


def for_owner(view: Callable[..., HttpResponseBase]) -> View:
    @for_members
    @wraps(view)
    def checked(request: HttpRequest, club: Club, **path: Any) -> HttpResponseBase:
        if club.owner != request.user:
            raise services.NotOwner
        return view(request, club, **path)

    return checked
