"""Extratores's rate limits. docs/limits.md lists them."""

from site_config.accounts.rate_limits import Limit, RateLimit

MAP_WRITES = Limit(name="extratores.maps", seconds=600, per_player=300, per_address=300)
IMPORTS = Limit(
    name="extratores.import", seconds=600, per_player=60, per_address=60, per_address_daily=200
)
EXPORTS = Limit(name="extratores.export", seconds=600, per_player=120, per_address=120)
# These three answer with a whole plan, which an idempotency key keeps for a day.
NEW_PLANS = Limit(
    name="extratores.plans", seconds=600, per_player=300, per_address=600, per_address_daily=1_000
)
BATCHES = Limit(
    name="extratores.batch", seconds=600, per_player=300, per_address=600, per_address_daily=2_000
)
SHARES = Limit(
    name="extratores.share", seconds=600, per_player=300, per_address=600, per_address_daily=2_000
)
SIMULATIONS = Limit(name="extratores.simulate", seconds=60, per_player=240, per_address=1200)
OPTIMISATIONS = Limit(name="extratores.optimise", seconds=600, per_player=120, per_address=120)
# The editor asks again after each edit.
NEW_FAIRNESS = RateLimit("extratores.fairness", uses=300, seconds=600)
OPENINGS = Limit(name="extratores.opening", seconds=60, per_player=240, per_address=1200)
OPENING_JOBS = RateLimit("extratores.opening-jobs", uses=300, seconds=600)
NEW_REPORTS = RateLimit("extratores.reports", uses=120, seconds=600)
