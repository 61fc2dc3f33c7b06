"""The real settings, for servers whose tests need not wait for a password's hash."""

import os

from django.conf import global_settings

from site_config.settings import *  # noqa: F403

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    *global_settings.PASSWORD_HASHERS,
]

# Stands for another release, whose static files have other addresses.
if release := os.environ.get("_TABULEIRO_RELEASE"):
    STATIC_URL = f"/static/{release}/"
