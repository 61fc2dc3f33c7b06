"""Minas's rate limits. docs/limits.md lists them."""

from site_config.accounts.rate_limits import Limit

NEW_ROUNDS = Limit(
    name="minas rounds",
    seconds=600,
    per_player=3_000,
    per_address=12_000,
    per_address_daily=100_000,
)
FIRST_COMMITMENTS = Limit(
    name="minas commitments",
    seconds=600,
    per_player=100,
    per_address=1_000,
    per_address_daily=10_000,
)
FORECASTS = Limit(name="minas forecasts", seconds=60, per_player=240, per_address=600)
EXPORTS = Limit(name="minas exports", seconds=600, per_player=30, per_address=300)
