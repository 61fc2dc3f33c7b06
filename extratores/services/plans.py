from uuid import UUID

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.models import Map, Placement, Plan
from extratores.services.refusals import LimitReached
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner


def of(owner: Owner) -> QuerySet[Plan]:
    return Plan.objects.filter(**owner.fields)


def with_placements(plans: QuerySet[Plan]) -> QuerySet[Plan]:
    return plans.prefetch_related(Prefetch("placements", Placement.objects.select_related("type")))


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
