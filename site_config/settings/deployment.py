"""What differs from host to host, read from the environment."""

import sys
from pathlib import Path
from urllib.parse import urlsplit

import environ
from platformdirs import user_data_dir

from site_config.data_folder import stored_secret_key

env = environ.Env()

DEBUG = env.bool("TABULEIRO_DEBUG", default=False)
TIME_ZONE = env.str("TABULEIRO_TIME_ZONE", default="America/Sao_Paulo")
RATE_LIMITS_ON = env.str("TABULEIRO_RATE_LIMITS", default="on") != "off"

DATA_DIR = (
    Path(env.str("TABULEIRO_DATA_DIR", default="") or user_data_dir("tabuleiro"))
    .expanduser()
    .resolve()
)
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = env.str("TABULEIRO_SECRET_KEY", default="") or stored_secret_key(DATA_DIR)
except OSError as error:
    sys.exit(f"Cannot use {DATA_DIR} as TABULEIRO_DATA_DIR: {error.strerror}.")

PUBLIC_URL = env.str("TABULEIRO_URL", default="").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("_TABULEIRO_SERVED_HOST", default=[])]
if PUBLIC_URL:
    _public = urlsplit(PUBLIC_URL)
    if _public.scheme not in ["http", "https"] or not _public.hostname or _public.path:
        sys.exit(f"TABULEIRO_URL must look like https://example.org, not {PUBLIC_URL}.")
    ALLOWED_HOSTS.append(_public.hostname)
    CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc}"]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https://")

globals().update(env.email_url_config(env.str("EMAIL_URL", default="") or "consolemail://"))
EMAIL_TIMEOUT = 10

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Refusals are part of play: only failures are worth a line.
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
    },
}
