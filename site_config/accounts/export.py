"""All that the site holds of one player, as one JSON file."""

from django.db.models import F
from django.http import JsonResponse
from django.utils import timezone

from site_config import games
from site_config.accounts.models import Player, Token
from site_config.accounts.rate_limits import Limit
from site_config.lib.snapshots import snapshot

VERSION = 1
EXPORTS = Limit(name="account exports", seconds=3600, per_player=10, per_address=10)
ACCOUNT_FIELDS = ("username", "email", "on_leaderboards", "date_joined", "last_login")


def download(player: Player) -> JsonResponse:
    return JsonResponse(
        _data_of(player),
        json_dumps_params={"ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="tabuleiro.json"'},
    )


@snapshot()
def _data_of(player: Player) -> dict[str, object]:
    tokens = Token.objects.filter(user=player).order_by("created")
    standings = player.standing_set.order_by("board", "period", "first_day")
    return {
        "version": VERSION,
        "exported_at": timezone.now(),
        "account": {name: getattr(player, name) for name in ACCOUNT_FIELDS},
        "tokens": list(
            tokens.values(
                "id",
                "name",
                "read_only",
                "last_used_at",
                created_at=F("created"),
                expires_at=F("expiry"),
            )
        ),
        "standings": list(standings.values("board", "period", "first_day", "score", "reached_at")),
        "games": {game.slug: game.export(player) for game in games.installed()},
    }
