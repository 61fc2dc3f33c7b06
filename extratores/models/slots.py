from uuid import uuid4

from django.db import models


class JobSlot(models.Model):
    """A lease on one of the few places for a long job. It lapses if its process dies."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    number = models.PositiveSmallIntegerField(unique=True)
    holder = models.CharField(max_length=64)
    expires_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.number)
