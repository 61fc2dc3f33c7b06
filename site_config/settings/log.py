"""The log, on standard error."""

import sys

from site_config.settings.application import GAME_APPS
from site_config.settings.deployment import variable

_LEVELS = {"warning": "WARNING", "info": "INFO", "requests": "DEBUG"}
_chosen = variable("TABULEIRO_LOG", "info")
if _chosen not in _LEVELS:
    sys.exit(f"TABULEIRO_LOG must be warning, info or requests, not {_chosen}.")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        **{app: {"level": _LEVELS[_chosen]} for app in ["site_config", *GAME_APPS]},
        "django": {"handlers": [], "level": "WARNING"},
        # Refusals are part of play: only failures are worth a line.
        "django.request": {"level": "ERROR"},
    },
}
