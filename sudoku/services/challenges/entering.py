"""Joining a challenge, and the one game that an entrant gets."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from site_config.accounts.owners import Owner
from sudoku.models import Challenge, Entry, Game
from sudoku.models.challenges import MAX_ENTRIES
from sudoku.services.challenges.names import free_name
from sudoku.services.challenges.refusals import ChallengeClosed, ChallengeFull, EntryRemoved


@transaction.atomic
def join(*, owner: Owner, challenge_id: UUID, name: str = "") -> None:
    """Joining again changes nothing. Outside a lobby, the clock is running from here on."""
    challenge = lock(owner, challenge_id)
    if entered := challenge.entries.filter(**owner.ids).first():
        if entered.is_removed:
            raise EntryRemoved
        return
    if challenge.is_closed:
        raise ChallengeClosed
    names = list(
        Entry.objects.filter(challenge=challenge).listed().values_list("guest_name", flat=True)
    )
    if len(names) >= MAX_ENTRIES:
        raise ChallengeFull
    entry = Entry(**owner.ids, challenge=challenge)
    if not owner.player:
        is_host = challenge.is_hosted_by(owner)
        taken = names if is_host else [*names, challenge.host_guest_name]
        entry.guest_name = free_name(name, beside=filter(None, taken))
        if is_host:
            challenge.host_guest_name = entry.guest_name
    if challenge.starts_at:
        deal(challenge, entry, challenge.starts_at if challenge.is_live else timezone.now()).save()
    entry.save()
    save(challenge)


def deal(challenge: Challenge, entry: Entry, clock_starts_at: datetime) -> Game:
    """Give the entry its game. Neither is saved yet."""
    game = Game(
        **challenge.figures,
        player_id=entry.player_id,
        guest_id=entry.guest_id,
        challenge=challenge,
        is_challenge_attempt=True,
        preset_id=challenge.preset_id,
        puzzle=challenge.puzzle,
        board=challenge.puzzle.givens,
        ranking=Game.Ranking.UNRANKED,
        created_at=clock_starts_at,
        status_since=clock_starts_at,
    )
    entry.game, entry.status = game, Entry.Status.ACTIVE
    return game


def lock(owner: Owner, challenge_id: UUID) -> Challenge:
    owner.lock()
    return Challenge.objects.visible_to(owner).select_for_update(no_key=True).get(pk=challenge_id)


def save(challenge: Challenge) -> None:
    """Call it with the challenge locked, after any change to it or its entries."""
    challenge.version += 1
    challenge.save()
