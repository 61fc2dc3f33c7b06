"""Extratores's share of an account's export."""

from extratores.models import Deposit, Map, Placement, Plan
from site_config.accounts.models import Player

PLACEMENT_FIELDS = ("id", "x", "y", "size", "sum", "income", "energy", "metal_cost")


def export(player: Player) -> dict[str, object]:
    maps = Map.objects.filter(owner=player).order_by("created_at", "id")
    deposits = Deposit.objects.filter(map__owner=player).order_by("pk")
    plans = Plan.objects.filter(player=player).order_by("created_at", "id")
    placements = Placement.objects.filter(plan__player=player).order_by("plan_id", "order")
    return {
        "maps": list(
            maps.values(
                "id",
                "name",
                "width",
                "height",
                "surface_metal",
                "sea_level",
                "starts",
                "created_at",
            )
        ),
        "deposits": list(deposits.values("map", "x", "y", "width", "height", "metal")),
        "plans": list(plans.values("id", "map", "name", "controller", "created_at")),
        "placements": [
            {"type": row.type.slug, "plan": row.plan_id}
            | {name: getattr(row, name) for name in PLACEMENT_FIELDS}
            for row in placements.select_related("type")
        ],
    }
