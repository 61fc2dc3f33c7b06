"""Brings the database up to date: one process at a time, and never without a way back."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from filelock import FileLock

# Any number that no other program on this database locks.
_ADVISORY_LOCK = int.from_bytes(b"tabulei")


def is_up_to_date() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate() -> Path | None:
    """Returns where the SQLite database was copied first, if it had data and was to change."""
    with _migration_lock():
        copy = None
        if connection.vendor == "sqlite" and connection.introspection.table_names():
            copy = None if is_up_to_date() else _copy_sqlite()
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    return copy


@contextmanager
def _migration_lock() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    # A transaction's lock, on a connection of its own. PgBouncer would keep a session's for ever.
    with closing(connections.create_connection("default")) as holder:
        holder.set_autocommit(False)
        while True:
            with holder.cursor() as cursor:
                cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_ADVISORY_LOCK])
                if cursor.fetchone()[0]:
                    break
            # Waiting inside the transaction would take a pooled connection from the migration.
            holder.rollback()
            time.sleep(0.2)
        yield
        holder.rollback()


def _copy_sqlite() -> Path:
    path = settings.DATA_DIR / f"before-migration-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
    with closing(sqlite3.connect(path)) as copy:
        connection.connection.backup(copy)
    return path
