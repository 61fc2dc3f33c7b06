from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from decimal import Decimal
from itertools import product
from typing import Any, TypedDict
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.models import ExtractorType, Map, Placement, Plan
from extratores.rules.income import payback_seconds
from extratores.rules.terrain import Footprint
from extratores.services import plans, sites, sums
from extratores.services.refusals import LimitReached, Overlap, Terrain, plan_is_full
from site_config.accounts.owners import Owner


class Spot(TypedDict):
    type_: ExtractorType
    x: int
    y: int


@dataclass(frozen=True)
class Quote:
    """What an extractor would earn if it were placed now."""

    sum: int
    income: Decimal
    energy: int
    payback_seconds: int


def quote(*, map_: Map, type_: ExtractorType, x: int, y: int) -> Quote:
    [total] = sums.under(map_, [sites.footprint_on(map_, type_, x, y)])
    income = type_.rate * total
    return Quote(total, income, type_.energy, payback_seconds(type_.metal_cost, income))


@transaction.atomic
def place(*, owner: Owner, plan_id: UUID, type_: ExtractorType, x: int, y: int) -> Placement:
    return _add(plans.lock(owner, plan_id), [Spot(type_=type_, x=x, y=y)])[0]


@transaction.atomic
def place_all(*, owner: Owner, plan_id: UUID, placements: Sequence[Spot]) -> None:
    """All or none. A refusal names the first placement at fault."""
    _add(plans.lock(owner, plan_id), placements, numbered=True)


@transaction.atomic
def start_plan(*, owner: Owner, placements: Sequence[Spot] = (), **fields: Any) -> Plan:
    plan = plans.create(owner=owner, **fields)
    if placements:
        _add(plan, placements, numbered=True)
    return plan


@transaction.atomic
def place_again(*, owner: Owner, plan_id: UUID, placement_id: UUID) -> Placement:
    """Swap a placement for a new one on its spot. If that is refused, the old one stays."""
    plan = plans.lock(owner, plan_id)
    old = plan.placements.select_related("type").get(pk=placement_id)
    old.delete()
    return _add(plan, [Spot(type_=old.type, x=old.x, y=old.y)])[0]


@transaction.atomic
def remove(*, owner: Owner, plan_id: UUID, placement_id: UUID) -> None:
    plans.lock(owner, plan_id).placements.get(pk=placement_id).delete()


def check_room(count: int) -> None:
    if count > bounds.PLACEMENTS_PER_PLAN:
        raise LimitReached(plan_is_full())


def _add(plan: Plan, spots: Sequence[Spot], *, numbered: bool = False) -> list[Placement]:
    # Read under the plan's lock: editing the map takes that lock too, so the map cannot change.
    map_ = plan.map
    placed = list(plan.placements.values_list("order", "x", "y", "size"))
    check_room(len(placed) + len(spots))
    taken = {cell for row in placed for cell in _cells(Footprint(*row[1:]))}
    footprints = []
    for number, spot in enumerate(spots, 1):
        with _numbered_errors(number, spot) if numbered else nullcontext():
            footprints.append(_claim(map_, spot, taken))
    last = placed[-1][0] if placed else 0
    rows = zip(spots, footprints, sums.under(map_, footprints), strict=True)
    return Placement.objects.bulk_create(
        Placement(
            plan=plan,
            order=order,
            type=spot["type_"],
            **footprint._asdict(),
            sum=total,
            income=spot["type_"].rate * total,
            energy=spot["type_"].energy,
            metal_cost=spot["type_"].metal_cost,
        )
        for order, (spot, footprint, total) in enumerate(rows, last + 1)
    )


def _claim(map_: Map, spot: Spot, taken: set[tuple[int, int]]) -> Footprint:
    verdict = sites.judge(map_=map_, **spot)
    if not verdict.allowed:
        raise Terrain(verdict.detail)
    footprint = Footprint(spot["x"], spot["y"], spot["type_"].size)
    if not taken.isdisjoint(_cells(footprint)):
        raise Overlap
    taken.update(_cells(footprint))
    return footprint


def _cells(footprint: Footprint) -> Iterator[tuple[int, int]]:
    x, y, size = footprint
    return product(range(x, x + size), range(y, y + size))


@contextmanager
def _numbered_errors(number: int, spot: Spot) -> Iterator[None]:
    """Say which of many placements was refused."""

    def named(cause: object) -> str:
        message = _("Extractor %(number)d, at (%(x)d, %(y)d): %(cause)s")
        return message % {"number": number, "x": spot["x"], "y": spot["y"], "cause": cause}

    try:
        yield
    except ValidationError as error:
        raise ValidationError({"placements": named(error.messages[0])}) from error
    except (Overlap, Terrain) as refusal:
        raise type(refusal)(named(refusal)) from refusal
