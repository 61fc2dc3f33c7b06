"""What becomes of challenges as people sign in or leave, and as time passes."""

from collections.abc import Iterator
from datetime import timedelta
from uuid import UUID

from django.db.models import Case, Q, When
from django.utils import timezone

from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.lib.deleting import delete_in_batches
from site_config.lib.json_tables import Table
from sudoku.models import Challenge, Entry, Game
from sudoku.services.challenges import progress

KEPT_FOR = timedelta(days=30)
# A club's table adds them up, over a school year and the one before.
CLUBS_KEPT_FOR = timedelta(days=730)


def adopt_guest(guest_id: UUID, player: Player) -> None:
    """Where the account has an entry of its own, the guest's stays a guest's: one attempt each."""
    guests = Entry.objects.filter(guest_id=guest_id)
    touched = Challenge.objects.filter(
        Q(host_guest=guest_id) | Q(pk__in=guests.values("challenge"))
    )
    # Locked in order, so that no start deals the guest a game meanwhile.
    locked = list(
        touched.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True)
    )
    if not locked:
        return
    adopted = guests.exclude(challenge__in=Entry.objects.filter(player=player).values("challenge"))
    Game.objects.filter(pk__in=adopted.values("game"), guest_id=guest_id).update(
        player=player, guest=None
    )
    adopted.update(player=player, guest=None, guest_name="")
    hosted = Challenge.objects.filter(host_guest=guest_id)
    hosted.update(host_player=player, host_guest=None, host_guest_name="")
    Challenge.objects.filter(pk__in=locked).mark_changed()


def follow_player(
    *, instance: Player, created: bool, update_fields: frozenset[str] | None, **signal: object
) -> None:
    """A ban or a new name must reach the pages that are polling its tables."""
    if not created and (update_fields is None or update_fields & {"is_active", "username"}):
        Challenge.objects.involving(Owner(player=instance)).mark_changed()


def forget_player(*, instance: Player, **signal: object) -> None:
    """As an account is deleted. Its titles go with it, and nobody could start its lobbies."""
    Challenge.objects.involving(Owner(player=instance)).mark_changed()
    # Here, since a large account's rows are otherwise erased only later.
    Entry.objects.filter(player=instance).delete()
    now = timezone.now()
    closes_at = Case(When(starts_at=None, closes_at__gt=now, then=now), default="closes_at")
    hosted = Challenge.objects.filter(host_player=instance)
    hosted.update(title="", host_player=None, closes_at=closes_at)


def forget_old() -> None:
    """Their games stay with their players."""
    now = timezone.now()
    old = Challenge.objects.filter(
        Q(club=None, closes_at__lt=now - KEPT_FOR) | Q(closes_at__lt=now - CLUBS_KEPT_FOR)
    )
    delete_in_batches(old)


def export(player: Player) -> dict[str, object]:
    """Nothing of the other entrants, and no grid."""
    hosted = Challenge.objects.filter(host_player=player).order_by("created_at", "id")
    entries = Entry.objects.filter(player=player).order_by("joined_at", "id")
    return {
        "challenges": Table(
            hosted,
            (
                "id",
                "title",
                "club",
                "difficulty",
                "is_live",
                "created_at",
                "starts_at",
                "closes_at",
            ),
            sources={"difficulty": "preset__slug"},
        ),
        "challenge_entries": Table(
            entries,
            (
                "challenge",
                "joined_at",
                "is_removed",
                "status",
                "filled",
                "seconds",
                "hint_cost",
                "score",
            ),
        ),
    }


def audit() -> Iterator[str]:
    entries = Entry.objects.select_related("challenge", "game__puzzle").order_by("challenge", "pk")
    for entry in entries.iterator():
        if fault := _fault(entry):
            yield f"Challenge {entry.challenge_id}: entry {entry.pk} {fault}."


def _fault(entry: Entry) -> str | None:
    challenge, game = entry.challenge, entry.game
    if game is None:
        if entry.score is not None:
            return "has a score and no game"
        return "has no game" if challenge.starts_at and not entry.is_removed else None
    if game.puzzle_id != challenge.puzzle_id:
        return "has a game on another puzzle"
    ended_in_time = game.ended_at is not None and game.ended_at <= challenge.closes_at
    if challenge.is_closed and game.is_challenge_attempt and not ended_in_time:
        return None if entry.score is None else "has a score from after the close"
    wrong = [
        name for name, value in progress.result_of(game).items() if getattr(entry, name) != value
    ]
    return f"differs from its game in {', '.join(wrong)}" if wrong else None
