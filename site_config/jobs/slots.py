"""How many jobs of a kind run at once, on the whole site: each holds a lease on a numbered slot."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import uuid4

from django.db import IntegrityError, models, transaction
from django.utils import timezone

from site_config.refusals import Refusal

# A lease expires this long after its job's deadline, which frees the slot if the process died.
_GRACE_SECONDS = 5


class Lease(models.Model):
    """A lease on one of the few places for a long job. It lapses if its process dies."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    number = models.PositiveSmallIntegerField(unique=True)
    holder = models.CharField(max_length=64)
    expires_at = models.DateTimeField()

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.number)


@dataclass(frozen=True, kw_only=True)
class Slots:
    """Each game has its own table of leases, so that its jobs never crowd out another's."""

    model: type[Lease]
    count: int
    per_caller: int
    site_is_busy: Callable[[], Refusal]
    caller_is_busy: Callable[[], Refusal]

    @contextmanager
    def held(self, caller: str, seconds: float) -> Iterator[None]:
        """Hold a slot, or refuse. Use it outside a transaction, so that others see it."""
        leases, now = self.model._default_manager, timezone.now()
        leases.filter(expires_at__lte=now).delete()
        lease = self._take(caller, now + timedelta(seconds=seconds + _GRACE_SECONDS))
        try:
            # Counted after taking, so that simultaneous requests cannot all pass.
            if leases.filter(holder=caller).count() > self.per_caller:
                raise self.caller_is_busy()
            yield
        finally:
            lease.delete()

    def _take(self, caller: str, expires_at: datetime) -> Lease:
        leases = self.model._default_manager
        taken = set(leases.values_list("number", flat=True))
        for number in sorted(set(range(self.count)) - taken):
            with suppress(IntegrityError), transaction.atomic():
                return leases.create(number=number, holder=caller, expires_at=expires_at)
        raise self.site_is_busy()
