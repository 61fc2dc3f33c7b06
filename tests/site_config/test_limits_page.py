import re
from pathlib import Path

from site_config.accounts.rate_limits import Limit, RateLimit

ROOT = Path(__file__).parents[2]
WINDOWS = {60: "a minute", 3600: "an hour", 86400: "a day"}


def described(rate):
    window = WINDOWS.get(rate.seconds, f"in {rate.seconds // 60} minutes")
    if isinstance(rate, RateLimit):
        return f"{rate.uses:,} {window}"
    daily = f", and {rate.per_address_daily:,} a day" if rate.per_address_daily else ""
    return f"{rate.per_player:,} {window}; guests {rate.per_address:,}{daily}"


def rates_in_the_code():
    """Every `Limit(name="...", ...)` and `RateLimit("...", ...)`, built again from its source."""
    for package in ["site_config", "minas", "sudoku", "extratores"]:
        for path in (ROOT / package).rglob("*.py"):
            for call in re.findall(
                r'\b(?:Limit|RateLimit)\(\s*(?:name=)?"[^)]*\)', path.read_text()
            ):
                yield eval(call, {"Limit": Limit, "RateLimit": RateLimit})


def test_the_table_gives_every_rate_as_the_code_has_it():
    rows = re.findall(r"\(`(.+)`\) \| (.+) \| 429 \|", (ROOT / "docs/limits.md").read_text())

    assert dict(rows) == {rate.name: described(rate) for rate in rates_in_the_code()}
    assert dict(rows)["sign-ups"] == "120 in 10 minutes"
