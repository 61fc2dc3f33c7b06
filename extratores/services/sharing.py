"""A link that lets anyone read one plan and its map, and nothing more."""

import secrets
from uuid import UUID

from django.db import transaction

from extratores.models import Plan
from extratores.services import plans
from site_config.accounts.owners import Owner

_TOKEN_BYTES = 16


@transaction.atomic
def share(*, owner: Owner, plan_id: UUID) -> None:
    """A plan that is shared already keeps its link."""
    plan = plans.lock(owner, plan_id)
    if plan.share_token is None:
        plan.share_token = secrets.token_urlsafe(_TOKEN_BYTES)
        plan.save(update_fields=["share_token"])


def revoke(*, owner: Owner, plan_id: UUID) -> None:
    plans.update(owner=owner, plan_id=plan_id, share_token=None)


def plan_of(token: str) -> Plan:
    shown = Plan.objects.filter(player__closed_at=None).select_related("map")
    return plans.with_placements(shown).get(share_token=token)
