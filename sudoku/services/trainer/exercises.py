"""Setting an exercise, and marking it."""

import random
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.lib.deleting import delete_in_batches
from sudoku.models import Exercise
from sudoku.rules.grid import Candidate
from sudoku.rules.step_records import Record
from sudoku.rules.steps import Technique
from sudoku.rules.training.families import Family, techniques_of
from sudoku.rules.training.instances import instances, judge
from sudoku.services.trainer import stock

UNANSWERED_KEPT_FOR = timedelta(days=7)

TOPICS: dict[str, list[Technique]] = {
    **{slug: [Technique(slug)] for slug in stock.SEED},
    **{f.value: [t for t in techniques_of(f) if stock.is_practisable(t)] for f in Family},
}
"""What can be asked for, a technique or a whole family, with the techniques that it may bring."""

_rng = random.SystemRandom()


@dataclass(frozen=True)
class Marking:
    is_correct: bool
    step: Record
    unproven: list[Candidate]


def prepare(topic: str) -> Exercise:
    """Not saved yet. This can be slow: call it outside any transaction, and then `begin`."""
    techniques = TOPICS[topic]
    # One with few positions comes seldom, or a family would keep showing the same pattern.
    [technique] = _rng.choices(techniques, [len(stock.SEED[each]) for each in techniques])
    return Exercise(technique=technique.value, position=str(stock.draw(technique)))


@transaction.atomic
def begin(owner: Owner, prepared: Exercise) -> Exercise:
    owner.lock()
    return Exercise.objects.create(
        **owner.fields, technique=prepared.technique, position=prepared.position
    )


def mark(
    *, owner: Owner, exercise_id: UUID, marks: frozenset[Candidate], is_placement: bool
) -> Marking:
    """It changes nothing, and can be slow: call it outside any transaction, and then `record`."""
    exercise = Exercise.objects.owned_by(owner).get(pk=exercise_id)
    situation = exercise.situation
    steps = instances(situation.state, Technique(exercise.technique))
    verdict = judge(steps, marks, is_placement=is_placement)
    return Marking(verdict.is_correct, situation.record(verdict.step), sorted(verdict.unproven))


@transaction.atomic
def record(*, owner: Owner, exercise_id: UUID, marking: Marking) -> None:
    """Only the first answer counts, since its reply shows a right one."""
    owner.lock()
    unanswered = Exercise.objects.owned_by(owner).filter(pk=exercise_id, is_correct=None)
    unanswered.update(is_correct=marking.is_correct)


def adopt_guest(guest_id: UUID, player: Player) -> None:
    Exercise.objects.filter(guest_id=guest_id).update(player=player, guest=None)


def forget_unanswered() -> None:
    old = Exercise.objects.filter(created_at__lt=timezone.now() - UNANSWERED_KEPT_FOR)
    delete_in_batches(old.filter(is_correct=None), seconds=None)
