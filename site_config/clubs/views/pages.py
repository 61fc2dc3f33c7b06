"""The list of a player's clubs, and one club with its table and files."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import cast

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from site_config import games
from site_config.accounts.models import Player
from site_config.accounts.page_account import sign_in_required
from site_config.clubs import forms, limits, services
from site_config.clubs.models import Club
from site_config.clubs.tables import ClubTable
from site_config.clubs.views.access import for_members, for_owner
from site_config.lib.spreadsheets import csv_download

CHALLENGES_SHOWN = 30


@never_cache
def index(request: HttpRequest) -> HttpResponseBase:
    return _make(request) if request.method == "POST" else _list(request, forms.NameForm())


@sign_in_required
def _make(request: HttpRequest) -> HttpResponse:
    form = forms.NameForm(request.POST)
    if form.is_valid():
        limits.NEW_CLUBS.spend(request)
        try:
            return redirect(services.create(player=cast(Player, request.user), **form.cleaned_data))
        except services.TooManyClubs as refusal:
            form.add_error(None, str(refusal))
    return _list(request, form)


def _list(request: HttpRequest, form: forms.NameForm) -> HttpResponse:
    clubs = Club.objects.visible_to(request.user).by_name().with_size()
    return render(request, "clubs/index.html", {"clubs": clubs, "form": form})


@require_safe
@for_members
def club(request: HttpRequest, club: Club) -> HttpResponse:
    form = forms.RangeForm(request.GET)
    days = (form.cleaned_data["since"], form.cleaned_data["until"]) if form.is_valid() else None
    table = ClubTable(club, *(days or forms.usual_range()))
    challenges = sorted(table.challenges, key=lambda challenge: not challenge.is_open)
    context = {
        "club": club,
        "is_owner": club.owner == request.user,
        "form": form,
        "table": table,
        "ranges": _ranges(club),
        "challenges": challenges[:CHALLENGES_SHOWN],
        "hosts": [game for game in games.offered() if game.new_challenge_page],
    }
    return render(request, "clubs/club.html", context, status=200 if days else 400)


def _ranges(club: Club) -> list[tuple[str, date, date]]:
    today = timezone.localdate()
    first_usual_day, _today = forms.usual_range()
    # Before any range that is offered beside it, so that only one of them is ever the current one.
    beginning = min(timezone.localdate(club.created_at), first_usual_day - timedelta(days=1))
    return [
        (_("Week"), today - timedelta(days=today.weekday()), today),
        (_("%(count)d days") % {"count": forms.USUAL_DAYS}, first_usual_day, today),
        (_("All time"), beginning, today),
    ]


@require_safe
@for_owner
def table_file(request: HttpRequest, club: Club) -> HttpResponseBase:
    return _download(request, club, _("table"), ClubTable.table_file)


@require_safe
@for_owner
def challenges_file(request: HttpRequest, club: Club) -> HttpResponseBase:
    return _download(request, club, _("challenges"), ClubTable.challenges_file)


def _download(
    request: HttpRequest, club: Club, title: str, lines: Callable[[ClubTable], Iterator[bytes]]
) -> HttpResponseBase:
    form = forms.RangeForm(request.GET)
    if not form.is_valid():
        raise BadRequest(next(iter(form.errors.values()))[0])
    limits.EXPORTS.spend(request)
    table = ClubTable(club, form.cleaned_data["since"], form.cleaned_data["until"])
    name = slugify(f"{club.name} {title} {table.first_day} {table.last_day}")
    return csv_download(f"{name}.csv", lines(table))
