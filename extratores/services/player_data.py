"""Extratores's share of an account's export."""

from extratores.models import Deposit, Map, Placement, Plan
from site_config.accounts.models import Player
from site_config.lib.json_tables import Table, in_memory

MAP_FIELDS = ("id", "name", "width", "height", "surface_metal", "sea_level", "starts", "created_at")
PLACEMENT_FIELDS = ("id", "x", "y", "size", "sum", "income", "energy", "metal_cost")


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
