"""Whether a player or a guest has room for more. The caller holds their lock."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet, Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.models import Deposit, Map, PackedRelief
from extratores.services.refusals import LimitReached
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner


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
    if _relief_bytes(Map.objects.filter(owner=player), more) > bounds.RELIEF_BYTES_PER_PLAYER:
        message = _("Your maps' heights may take %(most)d MB in all. Delete a map first.")
        raise LimitReached(message % {"most": bounds.RELIEF_BYTES_PER_PLAYER // 2**20})


def check_guest(guest: Owner, *, maps: int, deposits: int, reliefs: Sequence[PackedRelief]) -> None:
    kept = Map.objects.owned_by(guest)
    if (total := kept.count() + maps) > bounds.MAPS_PER_GUEST:
        message = _(
            "Without an account you may keep %(most)d maps, and this would make %(count)d. "
            "Sign in to keep more."
        )
        raise LimitReached(message % {"most": bounds.MAPS_PER_GUEST, "count": total})
    if (
        Deposit.objects.filter(map__in=kept).count() + deposits > bounds.DEPOSITS_PER_GUEST
        or _relief_bytes(kept, reliefs) > bounds.RELIEF_BYTES_PER_GUEST
    ):
        message = _(
            "Without an account your maps may hold %(deposits)d deposits and %(size)d MB of "
            "heights in all. Sign in to keep more."
        )
        size = bounds.RELIEF_BYTES_PER_GUEST // 2**20
        raise LimitReached(message % {"deposits": bounds.DEPOSITS_PER_GUEST, "size": size})


def _relief_bytes(kept: QuerySet[Map], more: Sequence[PackedRelief]) -> int:
    size = Sum(Length("heights") + Length("obstacles"), default=0)
    stored: int = PackedRelief.objects.filter(map__in=kept).aggregate(size=size)["size"]
    return stored + sum(len(packed.heights) + len(packed.obstacles) for packed in more)
