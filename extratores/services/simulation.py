from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores import bounds
from extratores.models import Plan
from extratores.rules import energy


def run(plan: Plan, *, seconds: int, **supply: int) -> list[energy.Second]:
    return list(outcome(plan, seconds=seconds, **supply).timeline)


def outcome(plan: Plan, *, seconds: int, **supply: int) -> energy.Outcome:
    consumers = [
        energy.Consumer(use, income * plan.factor)
        for use, income in plan.placements.values_list("energy", "income")
    ]
    if seconds * len(consumers) > bounds.SIMULATION_WORK:
        message = _("A plan of this size can be simulated for at most %(most)d seconds.")
        most = bounds.SIMULATION_WORK // len(consumers)
        raise ValidationError({"seconds": message % {"most": most}})
    return energy.sum_up(consumers, list(energy.simulate(consumers, seconds=seconds, **supply)))
