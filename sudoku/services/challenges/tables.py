"""A challenge as one caller sees it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from site_config.accounts.owners import Owner
from site_config.clubs.models import Membership
from sudoku.models import Challenge, Entry, Game
from sudoku.rules.challenges import shared_ranks

_SHOWN = ("id", "status", "filled", "seconds", "hint_cost", "score")
_ENDED = (Entry.Status.SOLVED, Entry.Status.ABANDONED)


@dataclass(frozen=True, kw_only=True)
class Table:
    challenge: Challenge
    # Everything here that depends on the time is as of this instant.
    read_at: datetime
    etag: str
    results: list[dict[str, Any]]
    game: Game | None
    is_host: bool
    is_removed: bool

    @property
    def status(self) -> Challenge.Status:
        return self.challenge.status_at(self.read_at)


def etag(owner: Owner, challenge_id: UUID) -> str:
    """What `read` would give as its `etag`, from one row."""
    row = Challenge.objects.filter(pk=challenge_id)
    for version, starts_at, closes_at, club in row.values_list(
        "version", "starts_at", "closes_at", "club"
    ):
        # As `visible_to`, whose subquery would cost every poll as much again to build.
        if club is None or Membership.objects.filter(club=club, player=owner.player).exists():
            return _etag(owner, timezone.now(), version, starts_at, closes_at)
    raise Challenge.DoesNotExist


def read(owner: Owner, challenge_id: UUID) -> Table:
    now = timezone.now()
    # The version is read first, so that a change in between brings another read, and is not lost.
    challenges = Challenge.objects.visible_to(owner)
    challenge = challenges.select_related("preset", "puzzle", "host_player").get(pk=challenge_id)
    rows = _rows(challenge, owner)
    mine = next((row for row in rows if row["is_me"]), None)
    is_counting_down = challenge.starts_at is not None and now < challenge.starts_at
    game = None
    if mine and mine["game_id"] and not (challenge.is_live and is_counting_down):
        game = Game.objects.with_puzzle().get(pk=mine["game_id"])
    listed = [row for row in rows if not row["is_removed"]]
    ranks = shared_ranks([row["score"] for row in listed])
    # As `secrecy.rivals_entry`, from the rows at hand.
    sees_rivals = (
        mine is not None
        and not mine["is_removed"]
        and (mine["status"] == Entry.Status.SOLVED or challenge.closes_at <= now)
    )
    for row, rank in zip(listed, ranks, strict=True):
        has_replay = row["status"] in _ENDED and (sees_rivals or row["is_me"])
        row.update(rank=rank, replay_of=row["game_id"] if has_replay else None)
    return Table(
        challenge=challenge,
        read_at=now,
        etag=_etag(owner, now, challenge.version, challenge.starts_at, challenge.closes_at),
        results=listed,
        game=game,
        is_host=challenge.is_hosted_by(owner),
        is_removed=bool(mine and mine["is_removed"]),
    )


def _rows(challenge: Challenge, owner: Owner) -> list[dict[str, Any]]:
    entries = (
        Entry.objects.filter(challenge=challenge)
        .unbanned()
        .values(
            *_SHOWN,
            *("guest_name", "guest_id", "player_id", "game_id", "is_removed"),
            username=F("player__username"),
        )
    )
    [(owner_field, owner_id)] = owner.ids.items()
    rows: list[dict[str, Any]] = [
        {
            **row,
            "name": row["username"] or row["guest_name"],
            "guest": row["player_id"] is None,
            "is_me": dict(row)[owner_field] == owner_id,
        }
        for row in entries.order_by("joined_at", "pk")
    ]
    return sorted(rows, key=_place)


def _place(row: dict[str, Any]) -> tuple[int, ...]:
    """Those who solved it, best first; then those at work, furthest first; then the rest."""
    if row["score"] is not None:
        return 0, -row["score"], row["seconds"]
    return 2 if row["status"] == Entry.Status.ABANDONED else 1, -row["filled"]


def _etag(
    owner: Owner, now: datetime, version: int, starts_at: datetime | None, closes_at: datetime
) -> str:
    """Weak, since the clocks in an answer keep running."""
    # The version does not rise when the count-down ends or the closing time comes.
    passed = sum(moment is not None and moment <= now for moment in (starts_at, closes_at))
    return f'W/"{version}-{passed}-{owner.player.pk if owner.player else "guest"}"'
