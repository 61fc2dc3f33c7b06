"""Rate limits, counted in the database so that every worker and machine shares them."""

import hashlib
import time
from dataclasses import dataclass

from django.conf import settings
from django.db import connection
from django.http import HttpRequest

from site_config.api.models import RateCounter
from site_config.refusals import Throttled

# One statement, so parallel requests cannot all read the same count.
_COUNT = f"""
    INSERT INTO {RateCounter._meta.db_table} AS counter (key, count, expires) VALUES (%s, 1, %s)
    ON CONFLICT (key) DO UPDATE SET count = counter.count + 1
    RETURNING count
"""


def client_address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


@dataclass(frozen=True, kw_only=True)
class Limit:
    """So many uses in a window. Guests can shed their cookies, so they count by address."""

    name: str
    seconds: int
    per_player: int
    per_address: int

    def spend(self, request: HttpRequest) -> None:
        """Count one use, outside any transaction: a rollback would undo the count."""
        if request.user.is_authenticated:
            self.spend_as(f"player {request.user.pk}", allowed=self.per_player)
        else:
            self.spend_as(f"address {client_address(request)}", allowed=self.per_address)

    def spend_as(self, caller: str, *, allowed: int) -> None:
        if not settings.RATE_LIMITS_ON:
            return
        now = int(time.time())
        expires = now - now % self.seconds + self.seconds
        key = hashlib.sha256(ascii((self.name, caller, expires)).encode()).hexdigest()
        with connection.cursor() as cursor:
            cursor.execute(_COUNT, [key, expires])
            [(count,)] = cursor.fetchall()
        if count > allowed:
            raise Throttled(retry_after=expires - now)


def forget_past_windows() -> None:
    RateCounter.objects.filter(expires__lt=int(time.time())).delete()
