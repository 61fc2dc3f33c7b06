"""Reading a profile, and reporting what it shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from site_config import games
from site_config.accounts.models import Player
from site_config.accounts.owners import lock_player
from site_config.accounts.rate_limits import RateLimit
from site_config.leaderboards.boards import Board, offered_boards
from site_config.leaderboards.tables import ranks_of
from site_config.profiles.models import Report

REPORTS = RateLimit("reports", uses=20, seconds=24 * 60 * 60)
KEPT_AFTER_CLOSING = timedelta(days=90)


@dataclass(frozen=True)
class Standing:
    board: Board
    rank: int
    score: Decimal


def public_player(username: str) -> Player:
    """One who opted out or is banned is as missing as one who never was."""
    player = Player.objects.named(username).first()
    if not (player and player.is_public):
        raise Http404
    return player


def standings_of(player: Player) -> list[Standing]:
    return [Standing(*each) for each in ranks_of(player, offered_boards())]


def shares_of(player: Player) -> list[tuple[games.GameApp, Mapping[str, object]]]:
    return [(game, share) for game in games.offered() if (share := game.profile(player))]


@transaction.atomic
def report(*, reporter: Player, player: Player, standing: Standing | None, note: str) -> None:
    """About a standing, or else the name. Reporting it again updates the report that waits."""
    lock_player(reporter.pk)
    seen = {"username": player.username, "score": standing.score if standing else None}
    Report.objects.update_or_create(
        reporter=reporter,
        player=player,
        board=standing.board.slug if standing else "",
        closed_at=None,
        defaults=seen | ({"note": note} if note else {}),
    )


def waiting_reports() -> QuerySet[Report]:
    return Report.objects.filter(closed_at=None)


def forget_closed_reports() -> None:
    Report.objects.filter(closed_at__lt=timezone.now() - KEPT_AFTER_CLOSING).delete()
