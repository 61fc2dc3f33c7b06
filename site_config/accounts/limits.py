"""How often passwords may be guessed, accounts made and reset mails sent."""

import hashlib
import time
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.db.models import F
from django.http import HttpRequest

from site_config.accounts.names import name_key
from site_config.api.limits import Limit, client_address
from site_config.api.models import RateCounter

# An address may be a whole school, so its allowances are wide.
GUESSES = Limit(name="password guesses", seconds=300, per_player=30, per_address=200)
# Below the name's own allowance, so that one address cannot lock a player out everywhere.
GUESSES_PER_NAME_AND_ADDRESS = 10
SIGN_UPS = Limit(name="sign-ups", seconds=600, per_player=0, per_address=120)
RESET_MAILS = Limit(name="reset mails", seconds=900, per_player=3, per_address=40)


class LimitedBackend(ModelBackend):
    """Every password check comes through here, and raises `Throttled` after too many misses."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **credentials: Any,
    ) -> Any:
        name = f"name {name_key(username or '')}"
        address = f"address {client_address(request) if request else ''}"
        allowances = {
            f"{name} {address}": GUESSES_PER_NAME_AND_ADDRESS,
            address: GUESSES.per_address,
            name: GUESSES.per_player,
        }
        # Counted before the check, or parallel guesses would all pass. Only a miss stays counted.
        with ExitStack() as refunds:
            for caller, allowed in allowances.items():
                refunds.callback(_refund, GUESSES, caller, int(time.time()))
                GUESSES.spend_as(caller, allowed=allowed)
            player = super().authenticate(request, username, password, **credentials)
            if player is None:
                refunds.pop_all()
        return player


def _refund(limit: Limit, caller: str, spent_at: int) -> None:
    if settings.RATE_LIMITS_ON:
        expires = spent_at - spent_at % limit.seconds + limit.seconds
        key = hashlib.sha256(ascii((limit.name, caller, expires)).encode()).hexdigest()
        RateCounter.objects.filter(key=key, count__gt=0).update(count=F("count") - 1)


def count_sign_up(request: HttpRequest) -> None:
    _spend_by_address(SIGN_UPS, request)


def count_reset_mail(request: HttpRequest, email: str) -> None:
    _spend_by_address(RESET_MAILS, request)
    RESET_MAILS.spend_as(f"mailbox {email}", allowed=RESET_MAILS.per_player)


def _spend_by_address(limit: Limit, request: HttpRequest) -> None:
    limit.spend_as(f"address {client_address(request)}", allowed=limit.per_address)
