"""All that the site holds of one player, as one JSON file."""

from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import Any

from django.db.models import F
from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.utils import timezone

from site_config import games
from site_config.accounts.models import Player, Token
from site_config.accounts.rate_limits import Limit
from site_config.lib.json_tables import Table, json_parts
from site_config.lib.snapshots import snapshot

VERSION = 1
EXPORTS = Limit(name="account exports", seconds=3600, per_player=10, per_address=10)
ACCOUNT_FIELDS = (
    *("username", "email", "on_leaderboards", "date_joined", "last_login"),
    *("is_bot", "plays_by_api"),
)
_IN_MEMORY_BYTES = 2**20


def download(player: Player) -> HttpResponseBase:
    """Written out whole first, so that the snapshot is brief and a failure is not half a file."""
    options: dict[str, Any] = {
        "content_type": "application/json",
        "headers": {"Content-Disposition": 'attachment; filename="tabuleiro.json"'},
    }
    with ExitStack() as cleanup:
        file = cleanup.enter_context(SpooledTemporaryFile(_IN_MEMORY_BYTES))
        with snapshot():
            for part in json_parts(_data_of(player)):
                file.write(part.encode())
        size = file.tell()
        file.seek(0)
        if size <= _IN_MEMORY_BYTES:
            return HttpResponse(file.read(), **options)
        # The response closes it.
        cleanup.pop_all()
    response = FileResponse(file, **options)
    response.block_size = _IN_MEMORY_BYTES
    return response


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
        "standings": Table(standings, ("board", "period", "first_day", "score", "reached_at")),
        "clubs": list(
            player.memberships.order_by("joined_at").values(
                "club_id", "is_owner", "joined_at", name=F("club__name")
            )
        ),
        "reports": list(
            player.reports_made.order_by("created_at").values(
                "username", "board", "score", "note", "created_at", "closed_at"
            )
        ),
        "games": {game.slug: game.export(player) for game in games.installed()},
    }
