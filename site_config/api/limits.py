"""The rate limit that an API view names in its `limits`."""

from site_config.accounts.rate_limits import Limit

__all__ = ["Limit"]
