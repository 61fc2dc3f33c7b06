from django.db import models
from django.utils import timezone

from site_config.accounts.owners import Owned


class IdempotencyKey(Owned):
    """The first answer to a request, kept so that a retry gets it again."""

    key = models.CharField(max_length=255)
    request_digest = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField()
    body = models.TextField()
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta(Owned.Meta):
        constraints = [
            *Owned.Meta.constraints,
            models.UniqueConstraint(fields=["player", "key"], name="one_answer_per_player_key"),
            models.UniqueConstraint(fields=["guest", "key"], name="one_answer_per_guest_key"),
        ]

    def __str__(self) -> str:
        return self.key
