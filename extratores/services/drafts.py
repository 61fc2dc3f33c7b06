"""A map as it would be after changes that are not stored."""

from collections.abc import Sequence
from uuid import UUID

from extratores.models import Map
from extratores.rules.relief import Start
from extratores.rules.terrain import Patch
from extratores.services.deposits import check_on_map
from extratores.services.starts import check_starts
from site_config.accounts.models import Player


def draft_of(
    *,
    player: Player,
    map_id: UUID,
    surface_metal: int | None = None,
    deposits: Sequence[Patch] | None = None,
    starts: Sequence[Start] | None = None,
) -> Map:
    """Only for reading: never save it."""
    map_ = Map.objects.get(owner=player, pk=map_id)
    if surface_metal is not None:
        map_.surface_metal = surface_metal
    if deposits is not None:
        check_on_map(deposits, map_.width, map_.height)
        map_.draft_deposits = list(deposits)
    if starts is not None:
        check_starts(starts, map_.width, map_.height)
        map_.starts = [list(start) for start in starts]
    return map_
