from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.models import Map, Placement, Plan
from extratores.services.refusals import LimitReached
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.lib.json_tables import Table, batches


def of(owner: Owner) -> QuerySet[Plan]:
    return Plan.objects.filter(**owner.fields)


def with_placements(plans: QuerySet[Plan]) -> QuerySet[Plan]:
    return plans.prefetch_related(Prefetch("placements", Placement.objects.select_related("type")))


def placements_by_plan(plans: Sequence[Plan]) -> dict[UUID, list[dict[str, Any]]]:
    """The placements' figures, in order, with ids as text."""
    keys = ("plan", "id", "type", "x", "y", "size", "sum", "income", "energy", "metal_cost")
    rows = Placement.objects.filter(plan__in=plans).order_by("plan_id", "order")
    found: dict[str, list[dict[str, Any]]] = {str(plan.pk): [] for plan in plans}
    for batch in batches(Table(rows, keys, sources={"type": "type__slug"})):
        for row in batch:
            found[row.pop("plan")].append(row)
    return {UUID(plan_id): placements for plan_id, placements in found.items()}


def lock(owner: Owner, plan_id: UUID) -> Plan:
    return of(owner).select_for_update().get(pk=plan_id)


@transaction.atomic
def create(*, owner: Owner, map_id: UUID, **fields: str) -> Plan:
    owner.lock()
    map_ = Map.objects.visible_to(owner).select_for_update(no_key=True).get(pk=map_id)
    most = bounds.PLANS_PER_PLAYER if owner.player else bounds.PLANS_PER_GUEST
    if of(owner).count() >= most:
        message = _("You may keep %(most)d plans. Delete one first.")
        raise LimitReached(message % {"most": most})
    return Plan.objects.create(map=map_, **owner.fields, **fields)


@transaction.atomic
def update(*, owner: Owner, plan_id: UUID, **fields: str | None) -> Plan:
    plan = lock(owner, plan_id)
    for field, value in fields.items():
        setattr(plan, field, value)
    plan.save(update_fields=fields)
    return plan


@transaction.atomic
def delete(*, owner: Owner, plan_id: UUID) -> None:
    lock(owner, plan_id).delete()


def adopt(guest_id: UUID, player: Player) -> None:
    # Even past the player's quota of plans: signing in must lose nothing.
    of(Owner(guest_id=guest_id)).update(guest=None, player=player)
