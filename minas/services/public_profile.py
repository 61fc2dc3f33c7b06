"""What the boards of Minas tell of one player. Balances and unranked rounds stay private."""

from django.db.models import Count, Max, Q

from minas.services import standings
from site_config.accounts.models import Player
from site_config.leaderboards.models import Period


def public_profile(player: Player) -> dict[str, object]:
    multiplier, profit = standings.boards()
    days = Q(board=profit.slug, period=Period.DAY)
    found = player.standing_set.aggregate(
        multiplier=Max("score", filter=Q(board=multiplier.slug)),
        profit=Max("score", filter=Q(board=profit.slug, period=Period.ALL)),
        best_day=Max("score", filter=days),
        days=Count("pk", filter=days),
    )
    if not found["days"]:
        return {}
    best = found["multiplier"]
    return {
        "best_multiplier": None if best is None else multiplier.shown_score(best),
        "profit": found["profit"],
        "best_day_profit": found["best_day"],
        "days_played": found["days"],
    }
