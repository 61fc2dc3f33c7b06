from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from minas.rules import draw, layouts
from minas.rules.odds import odds_after
from minas.serializers.play import OddsSerializer, WalletSerializer
from minas.services import history
from minas.services.rounds import active_round_id, ranked_rounds_left
from minas.views.choices import CHOICES
from site_config.accounts.guests import owner_of
from site_config.accounts.owners import Owner

LATEST_RESULTS = 8


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    owner = owner_of(request)
    opening = {
        "odds": {mines: OddsSerializer(odds_after(mines)).data for mines in layouts.MINE_COUNTS},
        "wallet": WalletSerializer(owner.player.wallet).data if owner.player else None,
        "rankedRoundsLeft": ranked_rounds_left(owner.player) if owner.player else None,
        "activeRound": active_round_id(owner),
        "results": _results(owner),
    }
    context = {**CHOICES, "opening": opening, "max_seed_length": draw.MAX_CLIENT_SEED_LENGTH}
    return render(request, "minas/index.html", context)


def _results(owner: Owner) -> dict[str, object]:
    latest = history.ended_rounds_of(owner).order_by("-created_at")[:LATEST_RESULTS]
    return {
        "latest": [
            {"id": round_.pk, "status": round_.status, "multiplier": str(round_.odds.multiplier)}
            for round_ in latest
        ],
        "most": LATEST_RESULTS,
        "best": history.statistics_of(owner).best_multiplier,
    }
