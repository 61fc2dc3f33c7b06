"""Closing a challenge and taking things out of it. The caller has checked who is asking."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from sudoku.models import Challenge, Entry
from sudoku.models.challenges import ChallengeQuerySet


@transaction.atomic
def close(challenge: Challenge) -> None:
    _changing(challenge.pk).unclosed().update(closes_at=timezone.now())


@transaction.atomic
def erase_texts(challenge: Challenge) -> None:
    _changing(challenge.pk).update(title="", host_guest_name="")


@transaction.atomic
def remove(entry: Entry) -> None:
    _changing(entry.challenge_id)
    row = Entry.objects.filter(pk=entry.pk)
    # A guest who has not seen the grid may come back, under a better name.
    row.filter(player=None, game=None).delete()
    row.update(is_removed=True)


def _changing(challenge_id: UUID) -> ChallengeQuerySet:
    """Raising its version takes its lock."""
    challenge = Challenge.objects.filter(pk=challenge_id)
    challenge.mark_changed()
    return challenge
