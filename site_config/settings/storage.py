"""Where data and background tasks are kept: SQLite files, or PostgreSQL and Redis."""

import sys
from importlib.util import find_spec
from typing import Any

import environ

from site_config.settings.deployment import DATA_DIR, variable


def _service_url(name: str, schemes: tuple[str, ...], client: str) -> str:
    url = variable(name)
    if url and not url.startswith(schemes):
        sys.exit(f"{name} must begin with {' or '.join(schemes)}")
    if url and not url.startswith("sqlite") and not find_spec(client):
        sys.exit(f"{name} needs the package {client}: install Tabuleiro with its `servers` extra.")
    return url


_database_url = _service_url(
    "DATABASE_URL", ("postgres://", "postgresql://", "sqlite:///"), "psycopg"
)
_database: dict[str, Any] = (
    environ.Env.db_url_config(_database_url)
    if _database_url
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "tabuleiro.sqlite3"}
)
if _database["ENGINE"].endswith("sqlite3"):
    _options = {
        # A transaction that begins as a reader fails, instead of waiting, when it writes.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;",
    }
else:
    # A server that has vanished is noticed within seconds, not the system's minutes.
    _options = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
DATABASES = {
    "default": _database
    | {
        "OPTIONS": _options | _database.get("OPTIONS", {}),
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": True,
    }
}

# Only the background worker uses the queue, so games go on without it.
HUEY: dict[str, Any] = {"name": "tabuleiro", "results": False, "immediate": False}
if _redis_url := _service_url("REDIS_URL", ("redis://", "rediss://", "unix://"), "redis"):
    HUEY |= {"huey_class": "huey.RedisHuey", "url": _redis_url}
else:
    HUEY |= {"huey_class": "huey.SqliteHuey", "filename": str(DATA_DIR / "tasks.sqlite3")}
