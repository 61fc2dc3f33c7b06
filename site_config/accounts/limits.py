"""How often passwords may be guessed, accounts made and reset mails sent."""

from contextlib import ExitStack
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from site_config.accounts.names import name_key
from site_config.accounts.rate_limits import RateLimit, client_address

# An address may be a whole school, so its allowances are wide.
GUESSES_BY_ADDRESS = RateLimit("guesses by address", uses=200, seconds=300)
GUESSES_BY_NAME = RateLimit("guesses by name", uses=30, seconds=300)
# Below the name's own allowance, so that one address cannot lock a player out everywhere.
GUESSES_BY_BOTH = RateLimit("guesses by name and address", uses=10, seconds=300)
SIGN_UPS = RateLimit("sign-ups", uses=120, seconds=600)
RESETS_BY_ADDRESS = RateLimit("resets by address", uses=40, seconds=900)
RESETS_BY_MAILBOX = RateLimit("resets by mailbox", uses=3, seconds=900)


class LimitedBackend(ModelBackend):
    """Every password check comes through here, and raises `Throttled` after too many misses."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **credentials: Any,
    ) -> Any:
        name = name_key(username or "")
        address = client_address(request) if request else ""
        # Counted before the check, or parallel guesses would all pass. Only a miss stays counted.
        with ExitStack() as refunds:
            refunds.callback(GUESSES_BY_BOTH.spend(f"{address} {name}"))
            refunds.callback(GUESSES_BY_ADDRESS.spend(address))
            refunds.callback(GUESSES_BY_NAME.spend(name))
            player = super().authenticate(request, username, password, **credentials)
            if player is None:
                refunds.pop_all()
        return player


def count_sign_up(request: HttpRequest) -> None:
    SIGN_UPS.spend(client_address(request))


def count_reset_mail(request: HttpRequest, email: str) -> None:
    RESETS_BY_ADDRESS.spend(client_address(request))
    RESETS_BY_MAILBOX.spend(email)
