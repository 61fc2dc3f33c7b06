"""The real site, with one more route: a stock DRF view to measure ours beside."""

from site_config.settings import *  # noqa: F403
from site_config.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.benchmarks.peer"]
ROOT_URLCONF = "tests.benchmarks.peer.urls"
