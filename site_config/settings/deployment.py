"""What differs from host to host, read from the environment."""

import os
import sys
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import environ
from platformdirs import user_data_dir

from site_config.settings.secret_key import stored_secret_key


def variable(name: str, default: str = "") -> str:
    """Read as it is: django-environ would take a leading `$` for another variable's name."""
    return os.environ.get(name) or default


DEBUG = environ.Env.parse_value(variable("TABULEIRO_DEBUG", "off"), bool)
RATE_LIMITS_ON = variable("TABULEIRO_RATE_LIMITS") != "off"
# Internal: tests spare the time that the first pool of puzzles takes.
RUNS_WORKER = variable("_TABULEIRO_WORKER") != "off"

TIME_ZONE = variable("TABULEIRO_TIME_ZONE", "America/Sao_Paulo")
try:
    ZoneInfo(TIME_ZONE)
except (KeyError, ValueError, OSError):
    sys.exit(f"TABULEIRO_TIME_ZONE must be a name such as America/Sao_Paulo, not {TIME_ZONE}.")

_proxies = variable("TABULEIRO_PROXIES", "0")
if not _proxies.isdecimal():
    sys.exit(f"TABULEIRO_PROXIES must be a number of proxies, such as 1, not {_proxies}.")
TRUSTED_PROXIES = int(_proxies)

DATA_DIR = Path(variable("TABULEIRO_DATA_DIR") or user_data_dir("tabuleiro")).expanduser().resolve()
# These store and sign nothing, so they make neither the folder nor a key.
_OFFLINE_COMMANDS = {
    "minas_verify",
    "sudoku_generate",
    "sudoku_rate",
    "sudoku_seed_exercises",
    "sudoku_solve",
}
if _OFFLINE_COMMANDS.isdisjoint(sys.argv[1:2]):
    try:
        DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        SECRET_KEY = variable("TABULEIRO_SECRET_KEY") or stored_secret_key(DATA_DIR)
    except OSError as error:
        sys.exit(f"Cannot use {DATA_DIR} as TABULEIRO_DATA_DIR: {error.strerror}.")

PUBLIC_URL = variable("TABULEIRO_URL").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *variable("_TABULEIRO_SERVED_HOST").split()]
if PUBLIC_URL:
    _public = urlsplit(PUBLIC_URL)
    if _public.scheme not in ["http", "https"] or not _public.hostname or _public.path:
        sys.exit(f"TABULEIRO_URL must look like https://example.org, not {PUBLIC_URL}.")
    ALLOWED_HOSTS.append(_public.hostname)
    CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc}"]

SECURE_SSL_REDIRECT = PUBLIC_URL.lower().startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT
if SECURE_SSL_REDIRECT:
    SECURE_SSL_HOST = _public.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SILENCED_SYSTEM_CHECKS = [
        # HSTS for subdomains would shut out the host's other sites that have no certificate.
        "security.W005",
        # Preloading needs the above, and takes months to undo: only a domain's owner may choose it.
        "security.W021",
    ]
