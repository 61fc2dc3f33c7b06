"""Rate limits, counted in the database so that every worker and machine shares them."""

import hashlib
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest

from site_config.accounts.models import RateCounter
from site_config.lib.deleting import delete_in_batches
from site_config.refusals import Throttled


def caller_name(request: HttpRequest) -> str:
    """Guests can shed their cookies, so they count by address."""
    user = request.user
    return f"player {user.pk}" if user.is_authenticated else f"address {client_address(request)}"


def client_address(request: HttpRequest) -> str:
    """Our own proxies add the last entries of X-Forwarded-For. A caller can forge the rest."""
    peer = str(request.META.get("REMOTE_ADDR", ""))
    hops = request.headers.get("X-Forwarded-For", "").split(",")
    is_forwarded = 0 < settings.TRUSTED_PROXIES <= len(hops)
    forwarded = _ip_network(hops[-settings.TRUSTED_PROXIES].strip()) if is_forwarded else None
    return forwarded or _ip_network(peer) or peer


def _ip_network(text: str) -> str | None:
    """The address, or for IPv6 its /64: one home can pick any address in that range."""
    with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", text)
    try:
        address = ip_address(with_port[1] or with_port[2] if with_port else text)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


@dataclass(frozen=True)
class RateLimit:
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
        counter = RateCounter.objects.filter(key=key)
        # Checked and counted by one UPDATE, so parallel requests cannot all read the same count.
        with_uses_left = counter.filter(count__lt=self.uses)
        if not with_uses_left.update(count=F("count") + 1):
            unused = RateCounter(key=key, count=0, expires=expires)
            RateCounter.objects.bulk_create([unused], ignore_conflicts=True)
            if not with_uses_left.update(count=F("count") + 1):
                raise Throttled(retry_after=expires - now)
        return lambda: counter.update(count=F("count") - 1)


@dataclass(frozen=True, kw_only=True)
class Limit:
    """A rate limit for each player, and another for the guests at each address."""

    name: str
    seconds: int
    per_player: int
    per_address: int
    # For routes that store something: at the short window's rate, guests could fill a disk.
    per_address_daily: int | None = None

    def spend(self, request: HttpRequest) -> None:
        caller, is_guest = caller_name(request), not request.user.is_authenticated
        uses = self.per_address if is_guest else self.per_player
        RateLimit(self.name, uses, self.seconds).spend(caller)
        if self.per_address_daily and is_guest:
            RateLimit(f"{self.name} daily", self.per_address_daily, 24 * 60 * 60).spend(caller)


def forget_past_windows() -> None:
    delete_in_batches(RateCounter.objects.filter(expires__lt=int(time.time())))
