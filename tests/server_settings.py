"""The real settings, for servers whose tests need not wait for a password's hash."""

from django.conf import global_settings

from site_config.settings import *  # noqa: F403

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    *global_settings.PASSWORD_HASHERS,
]
