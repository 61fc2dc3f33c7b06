"""Challenges as the home page and a club's page list them."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from site_config import games
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from sudoku.models import Challenge, Entry
from sudoku.models.challenges import club_ids
from sudoku.rules.challenges import shared_ranks

MOST_ON_HOME_PAGE = 6


def open_challenges(player: Player) -> Iterator[games.Challenge]:
    owner = Owner(player=player)
    own = Challenge.objects.involving(owner).filter(club=None)
    found = Challenge.objects.unclosed().filter(Q(pk__in=own) | Q(club__in=club_ids(player)))
    newest = found.select_related("preset", "host_player", "club").order_by("-created_at")
    for challenge in newest[:MOST_ON_HOME_PAGE]:
        club = [challenge.club.name] if challenge.club else []
        yield games.Challenge(
            title=str(challenge),
            facts=[*facts_of(challenge), *club],
            call_to_play=_("Open the challenge"),
            url=challenge.get_absolute_url(),
        )


def club_challenges(
    club_id: UUID, since: datetime, until: datetime
) -> Iterator[games.ClubChallenge]:
    found = Challenge.objects.filter(club=club_id, created_at__gte=since, created_at__lt=until)
    entries = Entry.objects.listed().filter(challenge__in=found, player__isnull=False)
    tables = defaultdict(list)
    for row in entries.values_list("challenge", "player", "score", "seconds", named=True):
        tables[row.challenge].append(row)
    for challenge in found.select_related("preset", "host_player").order_by("created_at"):
        rows = tables[challenge.pk]
        yield games.ClubChallenge(
            title=str(challenge),
            facts=facts_of(challenge),
            url=challenge.get_absolute_url(),
            created_at=challenge.created_at,
            is_open=not challenge.is_closed,
            entries=[
                games.ClubEntry(
                    player_id=row.player, rank=rank, score=row.score, seconds=row.seconds
                )
                for row, rank in zip(rows, shared_ranks([row.score for row in rows]), strict=True)
            ],
        )


def facts_of(challenge: Challenge) -> list[str]:
    return ["Sudoku", str(challenge.preset), *([_("Live")] if challenge.is_live else [])]
