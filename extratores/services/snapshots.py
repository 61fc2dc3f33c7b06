"""Undoing a removal: a placement comes back with its id, its figures and its turn.

The caller holds the snapshot, so nothing is stored. It is signed, so no income can be made up.
"""

from decimal import Decimal
from uuid import UUID

from django.core import signing
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Max
from django.utils.translation import gettext as _

from extratores.models import ExtractorType, Placement, Plan
from extratores.rules.terrain import Footprint
from extratores.services import placements, plans
from extratores.services.refusals import Overlap
from site_config.accounts.owners import Owner

_NUMBERS = ["type_id", "order", "x", "y", "size", "sum", "energy", "metal_cost"]


def take(*, owner: Owner, plan_id: UUID, placement_id: UUID) -> str:
    placement = plans.of(owner).get(pk=plan_id).placements.get(pk=placement_id)
    fields = {name: getattr(placement, name) for name in _NUMBERS}
    fields |= {"id": str(placement.pk), "income": str(placement.income)}
    return _signer(plan_id).sign_object(fields)


@transaction.atomic
def restore(
    *, owner: Owner, plan_id: UUID, snapshot: str, replacing: UUID | None = None
) -> Placement:
    """If it is refused, the placement that it was `replacing` stays."""
    plan = plans.lock(owner, plan_id)
    placement = _read(plan, snapshot)
    plan.placements.filter(pk__in=[placement.pk, replacing]).delete()
    placements.check_room(plan.placements.count() + 1)
    _check_ground(plan, Footprint(placement.x, placement.y, placement.size))
    _free_turn(plan, placement.order)
    placement.save(force_insert=True)
    return placement


def _signer(plan_id: UUID) -> signing.Signer:
    return signing.Signer(salt=f"extratores.placement.{plan_id}")


def _read(plan: Plan, snapshot: str) -> Placement:
    try:
        fields = _signer(plan.pk).unsign_object(snapshot)
        type_ = ExtractorType.objects.get(pk=fields.pop("type_id"))
    except (signing.BadSignature, ExtractorType.DoesNotExist) as error:
        message = _("That extractor can no longer be brought back to this plan.")
        raise ValidationError({"snapshot": message}) from error
    return Placement(plan=plan, type=type_, income=Decimal(fields.pop("income")), **fields)


def _check_ground(plan: Plan, footprint: Footprint) -> None:
    if not footprint.fits(plan.map.width, plan.map.height):
        raise ValidationError({"snapshot": _("That spot is no longer on the map.")})
    x, y, size = footprint
    in_the_way = plan.placements.filter(
        x__lt=x + size, y__lt=y + size, x__gt=x - F("size"), y__gt=y - F("size")
    )
    if in_the_way.exists():
        raise Overlap


def _free_turn(plan: Plan, order: int) -> None:
    if not plan.placements.filter(order=order).exists():
        return
    # Far up and back down, since the database checks each row for a clash as it moves.
    lift = plan.placements.aggregate(last=Max("order"))["last"] + 2
    later = plan.placements.filter(order__gte=order)
    later.update(order=F("order") + lift)
    later.update(order=F("order") - lift + 1)
