"""Which of a web worker's threads a request queues for."""

from enum import Enum
from functools import cache, lru_cache

from django.urls import Resolver404, resolve

from site_config import games

# A POST to one of these hashes a password, which takes a core for a third of a second.
_PASSWORD_ROUTES = {
    *["account_change_password", "account_close", "account_current", "account_email"],
    *["account_login", "account_reset_password_from_key", "account_setup", "account_signup"],
    *["admin:login", "api:accounts", "api:me-close", "api:token-list"],
}
_SLOW_ROUTES = {"account_export", "account_reset_password", "api-schema", "api:me-export"}


class Lane(Enum):
    """Each thread keeps a database connection, and Python runs one at a time, so they are few."""

    PLAY = ("play", 4)
    PASSWORDS = ("passwords", 1)
    # Most of these wait for a job's process, of which the whole site runs three.
    SLOW = ("slow", 4)
    # These mostly wait for the network, and give their connection up meanwhile.
    UPLOADS = ("uploads", 32)

    @property
    def threads(self) -> int:
        return self.value[1]


# A game's requests go to one address again and again.
@lru_cache(maxsize=1024)
def lane_of(method: str, path: str) -> Lane:
    route = _route_of(path)
    if method == "POST" and route in _PASSWORD_ROUTES:
        return Lane.PASSWORDS
    return Lane.SLOW if route in _slow_routes() or route.startswith("admin:") else Lane.PLAY


def takes_uploads(path: str) -> bool:
    return games.takes_uploads(_route_of(path))


def _route_of(path: str) -> str:
    try:
        return resolve(path).view_name
    except Resolver404:
        return ""


@cache
def _slow_routes() -> set[str]:
    return _SLOW_ROUTES.union(*(game.slow_routes for game in games.installed()))
