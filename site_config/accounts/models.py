from typing import Any
from uuid import uuid4

from django.contrib.auth.models import AbstractUser
from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from site_config import games

# The players whom the leaderboards leave out.
UNLISTED = models.Q(is_active=False)


class Player(AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = [models.Index(fields=["id"], condition=UNLISTED, name="unlisted_players")]

    def save(self, **options: Any) -> None:
        # Here rather than in a service, since createsuperuser and the admin make players too.
        is_new = self._state.adding
        with transaction.atomic():
            super().save(**options)
            if is_new:
                for game in games.installed():
                    game.welcome_player(self)

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class Guest(models.Model):
    """A browser that has stored something without an account."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    last_seen = models.DateField(default=timezone.localdate, db_index=True)

    class Meta:
        verbose_name = _("guest")
        verbose_name_plural = _("guests")

    def __str__(self) -> str:
        return str(self._meta.verbose_name)
