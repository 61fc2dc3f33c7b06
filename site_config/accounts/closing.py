"""A closed account disappears at once. If it holds much, the background worker erases the rest."""

import logging
from contextlib import suppress
from uuid import uuid4

from django.contrib.auth.hashers import make_password
from django.db.models import ProtectedError, QuerySet, RestrictedError
from django.db.models.signals import pre_delete
from django.utils import timezone

from site_config.accounts.models import UNLISTED, Player
from site_config.lib.deleting import delete_in_batches, dependants, is_quick_to_delete

logger = logging.getLogger(__name__)


def closed_accounts() -> QuerySet[Player]:
    """Those still being erased. Their records are incomplete, so `audit` skips them."""
    # All of them are unlisted, and those have an index.
    return Player.with_closed.filter(UNLISTED, closed_at__isnull=False)


def close(player: Player) -> None:
    """Inside a transaction that holds the player's lock."""
    row = Player.objects.filter(pk=player.pk)
    if is_quick_to_delete(row):
        row.delete()
        logger.info("Account %d was erased", player.pk)
        return
    # Whatever outlives an account is handed over now, while its name and records are there.
    pre_delete.send(Player, instance=player, using=row.db, origin=row)
    player.is_active = False
    player.save(update_fields=["is_active"])
    # No player can take a name with "#".
    name = f"#{uuid4().hex}"
    row.update(
        closed_at=timezone.now(),
        username=name,
        username_key=name,
        username_look=None,
        email="",
        password=make_password(None),
    )
    for rows in dependants(Player, [player.pk]):
        with suppress(ProtectedError, RestrictedError):
            if is_quick_to_delete(rows):
                rows.delete()
    logger.info("Account %d was closed, and is being erased", player.pk)


def erase_closed() -> None:
    """Oldest first. It stops at the first account that one turn of deleting does not finish."""
    for pk in closed_accounts().order_by("closed_at").values_list("pk", flat=True):
        row = closed_accounts().filter(pk=pk)
        try:
            delete_in_batches(row)
        except (ProtectedError, RestrictedError):
            logger.exception("Account %d cannot be erased", pk)
            continue
        if row.exists():
            return
        logger.info("Account %d was erased", pk)
