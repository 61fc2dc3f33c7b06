"""Reads the whole database as it was at one instant, without blocking writers."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

# Not `atomic`, which on our SQLite takes the write lock as it begins.
_BEGIN = {
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY",
}


@contextmanager
def snapshot() -> Iterator[None]:
    """For reading only. Inside a transaction, it sees what that transaction sees."""
    if not transaction.get_autocommit():
        yield
        return
    transaction.set_autocommit(False)
    try:
        with connection.cursor() as cursor:
            cursor.execute(_BEGIN[connection.vendor])
        yield
    finally:
        transaction.rollback()
        transaction.set_autocommit(True)
