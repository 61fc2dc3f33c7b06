from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.models import Deposit, Map, Placement
from extratores.rules.terrain import Patch
from extratores.services.deposits import check_on_map
from extratores.services.refusals import LimitReached, MapInUse
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner


@transaction.atomic
def create(*, player: Player, deposits: Sequence[Patch] = (), **fields: Any) -> Map:
    map_ = Map(owner=player, **fields)
    check_on_map(deposits, map_.width, map_.height)
    Owner(player=player).lock()
    if Map.objects.filter(owner=player).count() >= bounds.MAPS_PER_PLAYER:
        message = _("You have %(most)d maps, the most allowed. Delete one first.")
        raise LimitReached(message % {"most": bounds.MAPS_PER_PLAYER})
    _check_room(map_, deposits)
    store(map_, deposits)
    return map_


@transaction.atomic
def update(
    *, player: Player, map_id: UUID, deposits: Sequence[Patch] | None = None, **fields: Any
) -> Map:
    Owner(player=player).lock()
    map_ = Map.objects.select_for_update().get(owner=player, pk=map_id)
    for field, value in fields.items():
        setattr(map_, field, value)
    check_on_map(map_.patches() if deposits is None else deposits, map_.width, map_.height)
    hold_for_edit(map_id=map_.pk, width=map_.width, height=map_.height)
    if deposits:
        _check_room(map_, deposits)
    store(map_, deposits)
    return map_


@transaction.atomic
def delete(*, player: Player, map_id: UUID) -> None:
    """The owner's plans go with the map. Anyone else's keep it."""
    map_ = Map.objects.select_for_update().get(owner=player, pk=map_id)
    if set(map_.plans.select_for_update().values_list("player", flat=True)) - {player.pk}:
        raise MapInUse
    map_.plans.all().delete()
    map_.delete()


def hold_for_edit(*, map_id: UUID, width: int, height: int) -> None:
    """Stop placing on a map until the transaction ends; refuse a size that cuts a placement off."""
    # Placing locks only its plan, so that the players of a public map never wait for each other.
    for map_ in Map.objects.select_for_update().filter(pk=map_id):
        list(map_.plans.select_for_update().values_list("pk"))
    outside = Q(x__gt=width - F("size")) | Q(y__gt=height - F("size"))
    if placement := Placement.objects.filter(outside, plan__map=map_id).first():
        message = _("A plan has an extractor at (%(x)d, %(y)d), which would be left off the map.")
        raise MapInUse(message % {"x": placement.x, "y": placement.y})


@transaction.atomic
def store(map_: Map, deposits: Sequence[Patch] | None) -> None:
    """Write a map that has been checked. None keeps its deposits."""
    map_.save()
    if deposits is not None:
        map_.deposits.all().delete()
        Deposit.objects.bulk_create(
            (Deposit(map_id=map_.pk, **deposit._asdict()) for deposit in deposits), batch_size=5000
        )


def _check_room(map_: Map, deposits: Sequence[Patch]) -> None:
    elsewhere = Deposit.objects.filter(map__owner=map_.owner).exclude(map=map_.pk).count()
    if elsewhere + len(deposits) > bounds.DEPOSITS_PER_PLAYER:
        message = _("Your maps may hold %(most)d deposits in all. Delete a map first.")
        raise LimitReached(message % {"most": bounds.DEPOSITS_PER_PLAYER})
