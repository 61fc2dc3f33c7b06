"""A player's clubs pass on, whoever deletes the account."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from site_config.accounts.models import Player
from site_config.clubs import services


@receiver(pre_delete, sender=Player)
def leave_clubs(instance: Player, **signal: Any) -> None:
    services.leave_all(instance.pk)
