"""How many jobs run at once, on the whole site: each holds a lease on a numbered slot."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from extratores.jobs.process import Ending, Outcome
from extratores.models import JobSlot
from site_config.refusals import Throttled

# Fewer than one web worker's threads, since a thread waits for each job.
SLOTS = 3
SLOTS_PER_CALLER = 2
RETRY_SECONDS = 5
# A lease expires this long after its job's deadline, which frees the slot if the process died.
_GRACE_SECONDS = 5


def result_of(outcome: Outcome) -> Any:
    """A job's last result. Jobs run at low priority, so on a busy machine there may be none."""
    if outcome.result is not None:
        return outcome.result
    if outcome.ending is Ending.CRASHED:
        raise RuntimeError("A job's process ended without a result")
    if outcome.ending is Ending.OUT_OF_MEMORY:
        raise ValidationError(_("Working this out needs more memory than a job may use."))
    raise _busy()


def _busy() -> Throttled:
    message = _("The server is busy with other maps. Try again in a few seconds.")
    return Throttled(RETRY_SECONDS, message)


@contextmanager
def held(caller: str, seconds: float) -> Iterator[None]:
    """Hold a slot, or raise `Throttled`. Use it outside a transaction, so that others see it."""
    now = timezone.now()
    JobSlot.objects.filter(expires_at__lte=now).delete()
    lease = _take(caller, now + timedelta(seconds=seconds + _GRACE_SECONDS))
    try:
        # Counted after taking, so that simultaneous requests cannot all pass.
        if JobSlot.objects.filter(holder=caller).count() > SLOTS_PER_CALLER:
            message = _("Your other maps are still being worked on. Try again in a few seconds.")
            raise Throttled(RETRY_SECONDS, message)
        yield
    finally:
        lease.delete()


def _take(caller: str, expires_at: datetime) -> JobSlot:
    taken = set(JobSlot.objects.values_list("number", flat=True))
    for number in sorted(set(range(SLOTS)) - taken):
        with suppress(IntegrityError), transaction.atomic():
            return JobSlot.objects.create(number=number, holder=caller, expires_at=expires_at)
    raise _busy()
