"""Reads the whole database as it was at one instant, and keeps no player waiting."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.db import connection, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper as Sqlite


@contextmanager
def snapshot() -> Iterator[None]:
    """For reading only. Inside a transaction, it sees what that transaction sees."""
    database = transaction.get_connection()
    with ExitStack() as stack:
        if database.in_atomic_block:
            pass
        elif isinstance(database, Sqlite):
            database.ensure_connection()
            # The site's own transactions take the only write lock as they begin.
            usual = vars(database)["transaction_mode"]
            vars(database)["transaction_mode"] = "DEFERRED"
            stack.callback(vars(database).update, transaction_mode=usual)
            stack.enter_context(transaction.atomic())
        else:
            stack.enter_context(transaction.atomic())
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        yield
