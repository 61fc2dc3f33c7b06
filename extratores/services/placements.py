from dataclasses import dataclass
from decimal import Decimal
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.models import ExtractorType, Map, Placement, Plan
from extratores.rules.income import payback_seconds
from extratores.rules.terrain import Footprint, footprint_sum
from extratores.services import plans
from extratores.services.refusals import LimitReached, Overlap
from site_config.accounts.owners import Owner


@dataclass(frozen=True)
class Quote:
    """What an extractor would earn if it were placed now."""

    sum: int
    income: Decimal
    energy: int
    payback_seconds: int


def quote(*, map_: Map, type_: ExtractorType, x: int, y: int) -> Quote:
    footprint = Footprint(x, y, type_.size)
    if not footprint.fits(map_.width, map_.height):
        message = _(
            "A footprint of %(size)d×%(size)d there does not fit "
            "on a map of %(width)d×%(height)d cells."
        ) % {"size": type_.size, "width": map_.width, "height": map_.height}
        raise ValidationError({"y" if 0 <= x <= map_.width - type_.size else "x": message})
    total = footprint_sum(footprint, map_.surface_metal, map_.patches(under=footprint))
    income = type_.rate * total
    return Quote(total, income, type_.energy, payback_seconds(type_.metal_cost, income))


@transaction.atomic
def place(*, owner: Owner, plan_id: UUID, type_: ExtractorType, x: int, y: int) -> Placement:
    return _add(plans.lock(owner, plan_id), type_, x, y)


@transaction.atomic
def place_again(*, owner: Owner, plan_id: UUID, placement_id: UUID) -> Placement:
    """Swap a placement for a new one on its spot. If that is refused, the old one stays."""
    plan = plans.lock(owner, plan_id)
    old = plan.placements.select_related("type").get(pk=placement_id)
    old.delete()
    return _add(plan, old.type, old.x, old.y)


@transaction.atomic
def remove(*, owner: Owner, plan_id: UUID, placement_id: UUID) -> None:
    plans.lock(owner, plan_id).placements.get(pk=placement_id).delete()


def _add(plan: Plan, type_: ExtractorType, x: int, y: int) -> Placement:
    # The map is first read here, under the plan's lock, which an edit of the map also takes.
    figures = quote(map_=plan.map, type_=type_, x=x, y=y)
    footprint = Footprint(x, y, type_.size)
    placed = list(plan.placements.values_list("order", "x", "y", "size"))
    if any(footprint.overlaps(Footprint(*row[1:])) for row in placed):
        raise Overlap
    if len(placed) >= bounds.PLACEMENTS_PER_PLAN:
        message = _("A plan holds at most %(most)d extractors.")
        raise LimitReached(message % {"most": bounds.PLACEMENTS_PER_PLAN})
    return plan.placements.create(
        order=placed[-1][0] + 1 if placed else 1,
        type=type_,
        **footprint._asdict(),
        sum=figures.sum,
        income=figures.income,
        energy=figures.energy,
        metal_cost=type_.metal_cost,
    )
