"""Standings follow their player through a ban, an opt-out or becoming a bot, whoever asks."""

from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from site_config.accounts.models import Player
from site_config.leaderboards import services

_DECIDING_FIELDS = {"is_active", "on_leaderboards", "is_bot"}


@receiver(post_save, sender=Player)
def follow_listing(
    instance: Player, created: bool, update_fields: frozenset[str] | None, **signal: Any
) -> None:
    if not created and (update_fields is None or update_fields & _DECIDING_FIELDS):
        services.follow_listing(instance.pk)
