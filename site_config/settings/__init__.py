"""Hosts set environment variables (see docs/hosting.md); these modules are internal."""

import django_stubs_ext

from site_config.settings.accounts import *  # noqa: F403
from site_config.settings.api import *  # noqa: F403
from site_config.settings.application import *  # noqa: F403
from site_config.settings.audience import *  # noqa: F403
from site_config.settings.deployment import *  # noqa: F403
from site_config.settings.log import *  # noqa: F403
from site_config.settings.mail import *  # noqa: F403
from site_config.settings.storage import *  # noqa: F403

# Lets Django's classes take type arguments at run time, as in `ModelAdmin[Round]`.
django_stubs_ext.monkeypatch()
