"""Making a challenge, and what only its host can do."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from site_config.accounts.owners import Owner
from site_config.clubs.models import Club
from sudoku.models import Challenge, DifficultyPreset, Entry, Game, Puzzle
from sudoku.models.challenges import DEFAULT_HOURS, host_fields
from sudoku.services import pool, secrecy
from sudoku.services.challenges import moderation, progress
from sudoku.services.challenges.entering import deal, lock, save
from sudoku.services.challenges.names import free_name, tidy_title
from sudoku.services.challenges.refusals import (
    ChallengeClosed,
    GameNotSolved,
    NotTheClubsOwner,
    NotTheHost,
)
from sudoku.services.refusals import NoPuzzle, PuzzleInPlay

COUNTDOWN = timedelta(seconds=3)


@dataclass(frozen=True, kw_only=True)
class Settings:
    title: str = ""
    live: bool = False
    hours: int = DEFAULT_HOURS
    # The id of one of the host's clubs.
    club: UUID | None = None
    # What a guest host goes by.
    name: str = ""


@dataclass(frozen=True)
class Source:
    """Where a challenge's puzzle comes from: the pool, or a game that the host solved."""

    preset: DifficultyPreset
    puzzle: Puzzle
    game: Game | None = None


def fresh_source(owner: Owner, preset: DifficultyPreset) -> Source:
    """This can be slow: call it outside any transaction."""
    return Source(preset, pool.draw(preset.difficulty, for_guest=owner.player is None))


def solved_source(owner: Owner, game_id: UUID) -> Source:
    game = Game.objects.owned_by(owner).with_puzzle().get(pk=game_id)
    if game.status != Game.Status.SOLVED:
        raise GameNotSolved
    secrecy.refuse_if_in_play(owner, game.puzzle.givens)
    return Source(game.preset, game.puzzle, game)


@transaction.atomic
def create(*, owner: Owner, source: Source, settings: Settings) -> Challenge:
    owner.lock()
    if settings.club:
        Club.objects.visible_to(owner.player).get(pk=settings.club)
        if source.game and not Club.objects.owned_by(owner.player).filter(pk=settings.club):
            raise NotTheClubsOwner
    # A second request for the same game may have passed the first check while this one waited.
    if source.game and Challenge.objects.unclosed().filter(puzzle=source.puzzle).exists():
        raise PuzzleInPlay
    name = free_name(settings.name) if settings.name and not owner.player else ""
    challenge = _store(owner, source, settings, guest_name=name)
    if source.game:
        Entry.objects.create(
            **owner.ids,
            **progress.result_of(source.game),
            challenge=challenge,
            game=source.game,
            guest_name="" if owner.player else name or _("Host"),
        )
    return challenge


def prepare_rematch(*, owner: Owner, challenge_id: UUID) -> Source | None:
    """None when the rematch is made already. Call it outside any transaction."""
    old = Challenge.objects.visible_to(owner).select_related("preset").get(pk=challenge_id)
    if old.rematch_id:
        return None
    if old.preset.is_retired:
        raise NoPuzzle(_("This difficulty is no longer on offer. Choose another."))
    return fresh_source(owner, old.preset)


@transaction.atomic
def rematch(*, owner: Owner, challenge_id: UUID, source: Source | None) -> tuple[UUID, bool]:
    """The id of the one next challenge, and whether it is new. Whoever asks first hosts it."""
    old = lock(owner, challenge_id)
    if old.rematch_id:
        return old.rematch_id, False
    if source is None:
        raise NoPuzzle
    name = (
        old.entries.filter(**owner.ids, is_removed=False)
        .values_list("guest_name", flat=True)
        .first()
    )
    if name is None:
        name = old.host_guest_name if old.is_hosted_by(owner) else ""
    settings = Settings(title=old.title, live=old.is_live, hours=old.hours, club=old.club_id)
    old.rematch = new = _store(owner, source, settings, guest_name=name)
    save(old)
    return new.pk, True


@transaction.atomic
def start(*, owner: Owner, challenge_id: UUID) -> None:
    """Begin the count-down of a live challenge. Starting it again changes nothing."""
    challenge = _lock_as_host(owner, challenge_id)
    if challenge.is_closed:
        raise ChallengeClosed
    if challenge.starts_at:
        return
    challenge.starts_at = starts_at = timezone.now() + COUNTDOWN
    waiting = list(challenge.entries.filter(game=None, is_removed=False))
    Game.objects.bulk_create([deal(challenge, entry, starts_at) for entry in waiting])
    Entry.objects.bulk_update(waiting, ["game", "status"])
    save(challenge)


@transaction.atomic
def close(*, owner: Owner, challenge_id: UUID) -> None:
    moderation.close(_lock_as_host(owner, challenge_id))


@transaction.atomic
def remove(*, owner: Owner, challenge_id: UUID, entry_id: UUID) -> None:
    moderation.remove(_lock_as_host(owner, challenge_id).entries.get(pk=entry_id))


def _store(owner: Owner, source: Source, settings: Settings, *, guest_name: str) -> Challenge:
    if source.puzzle.pk is None:
        source.puzzle.save()
    now = timezone.now()
    return Challenge.objects.create(
        **host_fields(owner),
        # The host's result is only comparable under the figures that it was scored by.
        **(source.game or source.preset).figures,
        host_guest_name=guest_name,
        title=tidy_title(settings.title),
        club_id=settings.club,
        preset=source.preset,
        puzzle=source.puzzle,
        is_live=settings.live,
        hours=settings.hours,
        created_at=now,
        starts_at=None if settings.live else now,
        closes_at=now + timedelta(hours=settings.hours),
    )


def _lock_as_host(owner: Owner, challenge_id: UUID) -> Challenge:
    challenge = lock(owner, challenge_id)
    if not challenge.is_hosted_by(owner):
        raise NotTheHost
    return challenge
