"""How many of Extratores's jobs run at once, and what comes of one."""

from contextlib import AbstractContextManager
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from extratores.models import JobSlot
from site_config.jobs.process import Ending, Outcome
from site_config.jobs.slots import Slots
from site_config.refusals import Throttled

# Fewer than one web worker's threads for slow routes, since a thread waits for each job.
SLOTS = 3
SLOTS_PER_CALLER = 2
RETRY_SECONDS = 5
# A job that had this much of a processor would run out of time on a quiet machine too.
AMPLE_CPU_SHARE = 0.8


def result_of(outcome: Outcome) -> Any:
    """A job's last result. Jobs run at low priority, so on a busy machine there may be none."""
    if outcome.result is not None:
        return outcome.result
    if outcome.ending is Ending.CRASHED:
        raise RuntimeError("A job's process ended without a result")
    if outcome.ending is Ending.OUT_OF_MEMORY:
        raise ValidationError(_("Working this out needs more memory than a job may use."))
    if outcome.cpu_share >= AMPLE_CPU_SHARE:
        raise ValidationError(_("This map is too large or too winding to work this out in time."))
    raise _busy()


def _busy() -> Throttled:
    message = _("The server is busy with other maps. Try again in a few seconds.")
    return Throttled(RETRY_SECONDS, message)


def _caller_is_busy() -> Throttled:
    message = _("Your other maps are still being worked on. Try again in a few seconds.")
    return Throttled(RETRY_SECONDS, message)


def held(caller: str, seconds: float) -> AbstractContextManager[None]:
    """Hold a slot, or raise `Throttled`. Use it outside a transaction, so that others see it."""
    slots = Slots(
        model=JobSlot,
        count=SLOTS,
        per_caller=SLOTS_PER_CALLER,
        site_is_busy=_busy,
        caller_is_busy=_caller_is_busy,
    )
    return slots.held(caller, seconds)
