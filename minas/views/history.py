"""One's own rounds and ledger: listed, replayed and exported."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from minas.figures import cut
from minas.limits import EXPORTS
from minas.models import Round
from minas.rules.layouts import CELLS
from minas.rules.odds import RETURN_RATE, odds_after
from minas.serializers.play import OddsSerializer
from minas.services import exports, rounds
from minas.services import history as past
from minas.services.standings import MULTIPLIER_DECIMALS
from site_config.accounts.guests import owner_of
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.lib.spreadsheets import csv_download
from site_config.web.paging import cursor_page

ROWS_PER_PAGE = 20


@require_safe
@never_cache
def history(request: HttpRequest) -> HttpResponse:
    owner = owner_of(request)
    page = cursor_page(request, past.ended_rounds_of(owner), size=ROWS_PER_PAGE)
    page["rows"] = [
        (round_, cut(round_.gross_return), _multiplier(round_.gross_return / round_.stake))
        for round_ in page["rows"]
    ]
    return render(request, "minas/history/rounds.html", page | _summary(owner))


@require_safe
@never_cache
@login_required
def ledger(request: HttpRequest) -> HttpResponse:
    entries = past.ledger_of(_player(request)).select_related("round")
    page = cursor_page(request, entries, size=ROWS_PER_PAGE, ordering=("-pk",))
    return render(request, "minas/history/ledger.html", page | _summary(owner_of(request)))


@require_safe
@never_cache
def replay(request: HttpRequest, round_id: UUID) -> HttpResponse:
    round_ = get_object_or_404(past.ended_rounds_of(owner_of(request)), pk=round_id)
    context = {
        "round": round_,
        "returned": cut(round_.gross_return),
        "cells": CELLS,
        "replay": _replay_data(round_),
    }
    return render(request, "minas/history/replay.html", context)


@require_safe
@never_cache
def export_rounds(request: HttpRequest) -> HttpResponseBase:
    return _download(request, _("rounds"), exports.rounds_file(owner_of(request)))


@require_safe
@never_cache
@login_required
def export_ledger(request: HttpRequest) -> HttpResponseBase:
    return _download(request, _("ledger"), exports.ledger_file(_player(request)))


def _multiplier(exact: Fraction) -> Decimal:
    return cut(exact, MULTIPLIER_DECIMALS)


def _player(request: HttpRequest) -> Player:
    assert isinstance(request.user, Player)
    return request.user


def _summary(owner: Owner) -> dict[str, Any]:
    totals, player = past.statistics_of(owner), owner.player
    return {
        "active_round": rounds.active_round_id(owner),
        "totals": totals,
        "returned": cut(Fraction(totals.returned)),
        "return_percent": cut(100 * (totals.return_rate or Fraction(0))),
        "expected_percent": cut(100 * RETURN_RATE, 0),
        "best_multiplier": _multiplier(Fraction(totals.best_multiplier)),
        "ranked_rounds_left": rounds.ranked_rounds_left(player) if player else None,
        "curve": past.latest_balances(player) if player else past.latest_profits(owner, totals),
    }


def _replay_data(round_: Round) -> dict[str, Any]:
    """`odds` has the board before any pick, and after each safe one."""
    counts = range(len(round_.revealed) + 1)
    states = [odds_after(round_.mines, round_.revealed[:count]) for count in counts]
    return {
        "status": round_.status,
        "revealed": round_.revealed,
        "hit": round_.hit,
        "layout": round_.public_layout,
        "odds": OddsSerializer(states, many=True).data,  # type: ignore[arg-type]
    }


def _download(request: HttpRequest, title: str, lines: Iterator[bytes]) -> HttpResponseBase:
    EXPORTS.spend(request)
    return csv_download(f"minas-{slugify(title)}.csv", lines)
