from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from minas.models import Round
from minas.rules import coins, draw, layouts
from minas.rules.odds import odds_after
from minas.serializers.play import OddsSerializer, WalletSerializer
from minas.services.rounds import ranked_rounds_left, rounds_of
from site_config.accounts.guests import owner_of


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    owner = owner_of(request)
    active = rounds_of(owner).filter(status=Round.Status.ACTIVE)
    opening = {
        "odds": {mines: OddsSerializer(odds_after(mines)).data for mines in layouts.MINE_COUNTS},
        "wallet": WalletSerializer(owner.player.wallet).data if owner.player else None,
        "rankedRoundsLeft": ranked_rounds_left(owner.player) if owner.player else None,
        "activeRound": active.values_list("pk", flat=True).first(),
    }
    context = {
        "opening": opening,
        "cells": layouts.CELLS,
        "stakes": coins.STAKES,
        "default_stake": coins.DEFAULT_STAKE,
        "mine_counts": layouts.MINE_COUNTS,
        "default_mines": layouts.DEFAULT_MINES,
        "max_seed_length": draw.MAX_CLIENT_SEED_LENGTH,
    }
    return render(request, "minas/index.html", context)
