"""Rate limits, counted in the database so that every worker and machine shares them."""

import hashlib
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.db import connection
from django.db.models import F
from django.http import HttpRequest

from site_config.api.models import RateCounter
from site_config.refusals import Throttled

# One statement, so parallel requests cannot all read the same count. No row means no use left.
_SPEND = f"""
    INSERT INTO {RateCounter._meta.db_table} AS counter (key, count, expires) VALUES (%s, 1, %s)
    ON CONFLICT (key) DO UPDATE SET count = counter.count + 1 WHERE counter.count < %s
    RETURNING count
"""


def caller_name(request: HttpRequest) -> str:
    """Guests can shed their cookies, so they count by address."""
    user = request.user
    return f"player {user.pk}" if user.is_authenticated else f"address {client_address(request)}"


def client_address(request: HttpRequest) -> str:
    """Each trusted proxy appends whom it heard from. What stands before that, anyone can write."""
    peer = str(request.META.get("REMOTE_ADDR", ""))
    hops = request.headers.get("X-Forwarded-For", "").split(",")
    is_forwarded = 0 < settings.TRUSTED_PROXIES <= len(hops)
    forwarded = _subscriber(hops[-settings.TRUSTED_PROXIES].strip()) if is_forwarded else None
    return forwarded or _subscriber(peer) or peer


def _subscriber(text: str) -> str | None:
    """An IPv6 subscriber has a whole /64 to pick addresses from."""
    with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", text)
    try:
        address = ip_address(with_port[1] or with_port[2] if with_port else text)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


@dataclass(frozen=True)
class Allowance:
    """So many uses by one caller in a window of time."""

    name: str
    uses: int
    seconds: int

    def spend(self, caller: str) -> Callable[[], object]:
        """Count one use, and return what takes it back. A rollback would undo the count too."""
        if not settings.RATE_LIMITS_ON:
            return lambda: None
        now = int(time.time())
        expires = now - now % self.seconds + self.seconds
        key = hashlib.sha256(ascii((self.name, caller, expires)).encode()).hexdigest()
        with connection.cursor() as cursor:
            cursor.execute(_SPEND, [key, expires, self.uses])
            if not cursor.fetchall():
                raise Throttled(retry_after=expires - now)
        return lambda: RateCounter.objects.filter(key=key).update(count=F("count") - 1)


@dataclass(frozen=True, kw_only=True)
class Limit:
    """An allowance for each player, and another for the guests at each address."""

    name: str
    seconds: int
    per_player: int
    per_address: int
    # For what is stored: a pace that is fair for minutes would fill a disk if kept up for days.
    per_address_daily: int | None = None

    def spend(self, request: HttpRequest) -> None:
        caller, is_guest = caller_name(request), not request.user.is_authenticated
        uses = self.per_address if is_guest else self.per_player
        Allowance(self.name, uses, self.seconds).spend(caller)
        if self.per_address_daily and is_guest:
            Allowance(f"{self.name} daily", self.per_address_daily, 24 * 60 * 60).spend(caller)


def forget_past_windows() -> None:
    RateCounter.objects.filter(expires__lt=int(time.time())).delete()
