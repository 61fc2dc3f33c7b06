"""How mail leaves, and in whose name."""

import sys
from email.utils import parseaddr
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from site_config.settings.deployment import PUBLIC_URL, variable

_url = variable("EMAIL_URL", "consolemail://")
try:
    _mail = environ.Env.email_url_config(_url)
    if "smtp" in _mail["EMAIL_BACKEND"] and not _mail["EMAIL_HOST"]:
        raise ValueError
except (ImproperlyConfigured, ValueError):
    # The value is not repeated, since it may hold a password.
    sys.exit("EMAIL_URL must look like smtp+tls://user:password@mail.example.org:587.")
# smtps is TLS from the first byte, but django-environ takes it for STARTTLS. That works on
# STARTTLS's own ports, so sites that rely on it there keep it.
if urlsplit(_url).scheme == "smtps" and _mail["EMAIL_PORT"] not in (25, 587):
    _mail |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
if not _mail["EMAIL_PORT"]:
    _mail["EMAIL_PORT"] = 465 if _mail.get("EMAIL_USE_SSL") else 25
globals().update(_mail)
EMAIL_TIMEOUT = 10

DEFAULT_FROM_EMAIL = variable(
    "TABULEIRO_MAIL_FROM", f"Tabuleiro <noreply@{urlsplit(PUBLIC_URL).hostname or 'localhost'}>"
)
if variable("TABULEIRO_MAIL_FROM") and "@" not in parseaddr(DEFAULT_FROM_EMAIL)[1]:
    sys.exit("TABULEIRO_MAIL_FROM must look like Tabuleiro <jogos@example.org>.")
