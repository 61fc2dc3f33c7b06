"""Standings follow their player through a ban, an opt-out and a deletion, whoever asks for it."""

from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from site_config.accounts.models import Player
from site_config.leaderboards import services


@receiver(post_save, sender=Player)
def follow_listing(
    instance: Player, created: bool, update_fields: frozenset[str] | None, **signal: Any
) -> None:
    if not created and (update_fields is None or update_fields & {"is_active", "on_leaderboards"}):
        services.follow_listing(instance.pk)


@receiver(pre_delete, sender=Player)
def withdraw(instance: Player, **signal: Any) -> None:
    services.follow_listing(instance.pk, is_leaving=True)
