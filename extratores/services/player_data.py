"""Extratores's share of an account: what it takes over from a guest, and what it exports."""

from uuid import UUID

from extratores.models import Deposit, Map, Placement, Plan
from extratores.services.maps import adopt as adopt_maps
from extratores.services.plans import adopt as adopt_plans
from site_config.accounts.models import Player
from site_config.lib.json_tables import Table, in_memory

MAP_FIELDS = ("id", "name", "width", "height", "surface_metal", "sea_level", "starts", "created_at")
PLACEMENT_FIELDS = ("id", "x", "y", "size", "sum", "income", "energy", "metal_cost")


def adopt(guest_id: UUID, player: Player) -> None:
    adopt_maps(guest_id, player)
    adopt_plans(guest_id, player)


def export(player: Player) -> dict[str, object]:
    return in_memory(tables(player))


def tables(player: Player) -> dict[str, object]:
    maps = Map.objects.filter(owner=player).order_by("created_at", "id")
    deposits = Deposit.objects.filter(map__owner=player).order_by("pk")
    plans = Plan.objects.filter(player=player).order_by("created_at", "id")
    placements = Placement.objects.filter(plan__player=player).order_by("plan_id", "order")
    return {
        "maps": Table(maps, MAP_FIELDS),
        "deposits": Table(deposits, ("map", "x", "y", "width", "height", "metal")),
        "plans": Table(plans, ("id", "map", "name", "controller", "created_at")),
        "placements": Table(
            placements, ("type", "plan", *PLACEMENT_FIELDS), sources={"type": "type__slug"}
        ),
    }
