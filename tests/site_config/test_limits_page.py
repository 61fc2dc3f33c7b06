import pkgutil
import re
from importlib import import_module
from pathlib import Path

from django.conf import settings

from site_config.accounts.rate_limits import Limit, RateLimit
from site_config.api.views import ApiView

ROOT = Path(__file__).parents[2]
WINDOWS = {60: "a minute", 3600: "an hour", 86400: "a day"}


def described(rate):
    window = WINDOWS.get(rate.seconds, f"in {rate.seconds // 60} minutes")
    if isinstance(rate, RateLimit):
        return f"{rate.uses:,} {window}"
    daily = f", and {rate.per_address_daily:,} a day" if rate.per_address_daily else ""
    return f"{rate.per_player:,} {window}; guests {rate.per_address:,}{daily}"


def module_level_values():
    for package in ["site_config", *settings.GAME_APPS]:
        for module in pkgutil.walk_packages([ROOT / package], f"{package}."):
            if not module.name.endswith("__main__"):
                yield from vars(import_module(module.name)).values()


def rates_in_the_code():
    """Those that are a module's constant, or stand in an API view's `limits`."""
    for value in module_level_values():
        # Not isinstance, which would evaluate Django's lazy objects.
        if type(value) in (Limit, RateLimit):
            yield value
        elif type(value) is type and issubclass(value, ApiView):
            yield from value.limits.values()


def test_the_table_gives_every_rate_as_the_code_has_it():
    rows = re.findall(r"\(`(.+)`\) \| (.+) \| 429 \|", (ROOT / "docs/limits.md").read_text())

    assert dict(rows) == {rate.name: described(rate) for rate in rates_in_the_code()}
    assert dict(rows)["sign-ups"] == "120 in 10 minutes"
