from uuid import uuid4

from django.db import models


class JobSlot(models.Model):
    """A lease on one of the few places for a long job. It lapses if its process dies."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    kind = models.CharField(max_length=20)
    number = models.PositiveSmallIntegerField()
    holder = models.CharField(max_length=100, blank=True)
    expires_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(name="one_job_per_slot", fields=["kind", "number"])]

    def __str__(self) -> str:
        return f"{self.kind} {self.number}"
