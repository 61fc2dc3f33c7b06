"""Whether a player has room for more. The caller holds the player's lock."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.models import Deposit, Map, PackedRelief
from extratores.services.refusals import LimitReached
from site_config.accounts.models import Player


def check_maps(player: Player, more: int) -> None:
    room = bounds.MAPS_PER_PLAYER - Map.objects.filter(owner=player).count()
    if room <= 0:
        message = _("You have %(most)d maps, the most allowed. Delete one first.")
        raise LimitReached(message % {"most": bounds.MAPS_PER_PLAYER})
    if more > room:
        message = _("These are %(count)d maps, and you have room for %(room)d. Delete some first.")
        raise LimitReached(message % {"count": more, "room": room})


def check_deposits(player: Player, more: int, replacing: UUID | None = None) -> None:
    kept = Deposit.objects.filter(map__owner=player)
    if replacing:
        kept = kept.exclude(map=replacing)
    if kept.count() + more > bounds.DEPOSITS_PER_PLAYER:
        message = _("Your maps may hold %(most)d deposits in all. Delete a map first.")
        raise LimitReached(message % {"most": bounds.DEPOSITS_PER_PLAYER})


def check_reliefs(player: Player, more: Sequence[PackedRelief]) -> None:
    if not more:
        return
    size = Sum(Length("heights") + Length("obstacles"), default=0)
    kept = PackedRelief.objects.filter(map__owner=player).aggregate(size=size)["size"]
    added = sum(len(packed.heights) + len(packed.obstacles) for packed in more)
    if kept + added > bounds.RELIEF_BYTES_PER_PLAYER:
        message = _("Your maps' heights may take %(most)d MB in all. Delete a map first.")
        raise LimitReached(message % {"most": bounds.RELIEF_BYTES_PER_PLAYER // 2**20})
