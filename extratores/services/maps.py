import hashlib
import json
import zlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.models import Deposit, Map, PackedRelief, Placement
from extratores.rules.relief import MapData, Start
from extratores.rules.terrain import Patch
from extratores.services import quotas
from extratores.services.deposits import check_amount, check_on_map
from extratores.services.refusals import ChangedMeanwhile, MapInUse
from extratores.services.starts import check_starts
from site_config.accounts import guests
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.lib.deleting import is_quick_to_delete


class NewMap(NamedTuple):
    """A map's rows, checked and compressed but not yet stored."""

    map: Map
    deposits: list[Deposit]
    relief: PackedRelief | None


def data_of(map_: Map) -> MapData:
    return MapData(
        name=str(map_),
        width=map_.width,
        height=map_.height,
        surface_metal=map_.surface_metal,
        deposits=map_.patches(),
        starts=map_.start_positions,
        relief=map_.relief,
    )


def version_of(map_: Map, deposits: Iterable[Sequence[int]]) -> str:
    """A digest of the content, so that it follows every writer, the admin included."""
    content: list[object] = [str(map_), map_.is_public, map_.width, map_.height, map_.surface_metal]
    content += [map_.starts, *deposits]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:32]


def create(*, player: Player, **fields: Any) -> Map:
    return store_imported(player, [MapData(**fields)])[0]


def copy(*, player: Player, map_id: UUID, name: str | None = None) -> Map:
    return store_prepared(player, [prepare_copy(player, map_id, name)])[0]


def store_imported(player: Player | None, maps: Sequence[MapData]) -> list[Map]:
    """Store all of the maps or none. Without a player they are public."""
    return store_prepared(player, [prepare(player, data) for data in maps])


@transaction.atomic
def store_prepared(player: Player | None, maps: Sequence[NewMap]) -> list[Map]:
    if player:
        Owner(player=player).lock()
        quotas.check_maps(player, len(maps))
        quotas.check_deposits(player, sum(len(new.deposits) for new in maps))
        quotas.check_reliefs(player, [new.relief for new in maps if new.relief])
    return _insert(maps)


def store_for_guest(guest_id: UUID, maps: Sequence[MapData]) -> list[Map]:
    """Store all of the maps or none. They last as long as the guest."""
    prepared = [prepare(None, data) for data in maps]
    for new in prepared:
        new.map.guest_id = guest_id
    guest = Owner(guest_id=guest_id)
    with guest.locked():
        quotas.check_guest(
            guest,
            maps=len(prepared),
            deposits=sum(len(new.deposits) for new in prepared),
            reliefs=[new.relief for new in prepared if new.relief],
        )
        return _insert(prepared)


def adopt(guest_id: UUID, player: Player) -> None:
    # Even past the player's quotas: signing in must lose nothing.
    Map.objects.filter(guest=guest_id).update(guest=None, owner=player)


def _insert(maps: Sequence[NewMap]) -> list[Map]:
    for new in maps:
        new.map.save()
        Deposit.objects.bulk_create(new.deposits)
        if new.relief:
            new.relief.save(force_insert=True)
    return [new.map for new in maps]


def prepare_copy(player: Player, map_id: UUID, name: str | None = None) -> NewMap:
    original = data_of(Map.objects.visible_to(Owner(player=player)).get(pk=map_id))
    pattern = _("%(name)s (copy)")
    room = bounds.NAME_LENGTH - len(pattern % {"name": ""})
    name = name or pattern % {"name": original.name[:room]}
    return prepare(player, replace(original, name=name))


def prepare(player: Player | None, data: MapData) -> NewMap:
    """Call it outside any transaction: it is slow, and on SQLite other writers would wait."""
    check_amount(data.deposits)
    check_on_map(data.deposits, data.width, data.height)
    map_ = Map(
        owner=player,
        name=_storable(data.name),
        width=data.width,
        height=data.height,
        surface_metal=data.surface_metal,
        starts=[list(start) for start in data.starts],
    )
    map_.clean_fields(exclude=["owner", "sea_level", "starts"])
    deposits = [Deposit(map=map_, **each._asdict()) for each in data.deposits]
    if not data.relief:
        return NewMap(map_, deposits, None)
    map_.sea_level = data.relief.sea_level
    heights, obstacles = zlib.compress(data.relief.heights), zlib.compress(data.relief.obstacles)
    return NewMap(map_, deposits, PackedRelief(map=map_, heights=heights, obstacles=obstacles))


def _storable(name: str) -> str:
    """A file may hold any name, but a database takes neither NUL nor half a surrogate pair."""
    text = name.replace("\0", "").encode(errors="replace").decode()
    return text.strip()[: bounds.NAME_LENGTH] or _("Unnamed map")


@transaction.atomic
def update(
    *,
    player: Player,
    map_id: UUID,
    deposits: Sequence[Patch] | None = None,
    starts: Sequence[Start] | None = None,
    if_version_in: Collection[str] | None = None,
    **fields: Any,
) -> Map:
    Owner(player=player).lock()
    map_ = Map.objects.select_for_update().get(owner=player, pk=map_id)
    if if_version_in is not None and version_of(map_, map_.patches()) not in if_version_in:
        raise ChangedMeanwhile
    for field, value in fields.items():
        setattr(map_, field, value)
    hold_for_edit(map_id=map_.pk, width=map_.width, height=map_.height, keeps_starts=starts is None)
    if starts is not None:
        check_starts(starts, map_.width, map_.height)
        map_.starts = [list(start) for start in starts]
    check_on_map(map_.patches() if deposits is None else deposits, map_.width, map_.height)
    if deposits:
        quotas.check_deposits(player, len(deposits), replacing=map_.pk)
    store(map_, deposits)
    return map_


def delete(*, player: Player, map_id: UUID) -> None:
    delete_owned(owner=Owner(player=player), map_id=map_id)


@transaction.atomic
def delete_owned(*, owner: Owner, map_id: UUID) -> None:
    """Delete a map with its owner's plans. Refused while anyone else has a plan on it."""
    map_ = Map.objects.owned_by(owner).select_for_update().get(pk=map_id)
    planners = set(map_.plans.select_for_update().values_list("player", "guest"))
    if planners - {(map_.owner_id, map_.guest_id)}:
        raise MapInUse
    if is_quick_to_delete(map_.plans.all()):
        map_.plans.all().delete()
        map_.delete()
    else:
        # Deleting so many extractors now would hold up every other writer.
        nobody = guests.make_absent_guest()
        map_.plans.update(player=None, guest=nobody, share_token=None)
        Map.objects.filter(pk=map_.pk).update(owner=None, guest=nobody)


def hold_for_edit(*, map_id: UUID, width: int, height: int, keeps_starts: bool = True) -> None:
    """Lock the map and its plans until the transaction ends, and refuse a size that is wrong."""
    # Placing locks only its plan, so that the players of a public map never wait for each other.
    for map_ in Map.objects.select_for_update().filter(pk=map_id):
        _check_size(map_, width, height)
        if keeps_starts:
            _check_starts_stay(map_, width, height)
        list(map_.plans.select_for_update().values_list("pk"))
    outside = Q(x__gt=width - F("size")) | Q(y__gt=height - F("size"))
    if placement := Placement.objects.filter(outside, plan__map=map_id).first():
        message = _("A plan has an extractor at (%(x)d, %(y)d), which would be left off the map.")
        raise MapInUse(message % {"x": placement.x, "y": placement.y})


def _check_size(stored: Map, width: int, height: int) -> None:
    if stored.has_relief and (width, height) != (stored.width, stored.height):
        message = _("A map with heights cannot be resized: it stays at %(width)d×%(height)d cells.")
        field = "height" if width == stored.width else "width"
        raise ValidationError({field: message % {"width": stored.width, "height": stored.height}})


def _check_starts_stay(stored: Map, width: int, height: int) -> None:
    for start in stored.start_positions:
        if width <= start.x < stored.width or height <= start.y < stored.height:
            message = _("Start position %(number)d, at (%(x)d, %(y)d), would be left off the map.")
            field = "width" if start.x >= width else "height"
            raise ValidationError({field: message % start._asdict()})


@transaction.atomic
def store(map_: Map, deposits: Sequence[Patch] | None) -> None:
    """Write a map that has been checked. With `deposits=None`, the stored ones stay."""
    map_.save()
    if deposits is not None:
        map_.deposits.all().delete()
        Deposit.objects.bulk_create(Deposit(map=map_, **each._asdict()) for each in deposits)
