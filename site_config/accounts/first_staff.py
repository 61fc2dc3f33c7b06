"""The one-time link that creates a site's first staff account."""

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from site_config.accounts import services
from site_config.accounts.models import Player, SetupLink


def setup_path() -> str | None:
    """The link's path, the same in every process. None once the site has had a staff account."""
    if _staff().exists():
        return None
    link, _is_new = SetupLink.objects.get_or_create(pk=1)
    return None if link.is_spent else reverse("account_setup", args=[link.secret])


def is_open(secret: str) -> bool:
    link = SetupLink.objects.filter(is_spent=False).first()
    return bool(link and constant_time_compare(link.secret, secret) and not _staff().exists())


@transaction.atomic
def claim(*, secret: str, player: Player) -> None:
    """Save a drafted player as a superuser, which spends the link."""
    # Under the lock, the loser of a race finds no such row.
    SetupLink.objects.select_for_update().get(secret=secret, is_spent=False)
    player.is_staff = player.is_superuser = True
    services.register(player)


def _staff() -> QuerySet[Player]:
    return Player.objects.filter(is_staff=True)
