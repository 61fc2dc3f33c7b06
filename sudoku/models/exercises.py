from uuid import uuid4

from django.db import models
from django.utils import timezone

from site_config.accounts.owners import Owned
from sudoku.rules.training.positions import Situation


class Posed(models.Model):
    """A position, and the technique that is the easiest thing that works in it."""

    technique = models.CharField(max_length=32)
    # The text of a `Situation`.
    position = models.TextField()

    class Meta:
        abstract = True

    @property
    def situation(self) -> Situation:
        return Situation.parse(self.position)


class StockedExercise(Posed):
    """Found in the background. Players get shuffled copies."""

    class Meta:
        indexes = [models.Index(name="sudoku_stock_by_technique", fields=["technique"])]

    def __str__(self) -> str:
        return self.technique


class Exercise(Owned, Posed):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    # Of the first answer, which alone counts. Null until then.
    is_correct = models.BooleanField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [*Owned.Meta.constraints]

    def __str__(self) -> str:
        return f"{self.technique} {self.pk.hex[:8]}"
