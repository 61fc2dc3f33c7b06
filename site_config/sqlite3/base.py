import sqlite3
import time

from django.db import OperationalError
from django.db.backends.sqlite3 import base


class DatabaseWrapper(base.DatabaseWrapper):
    transaction_mode: str | None

    def _start_transaction_under_autocommit(self) -> None:
        """Ask for the lock every millisecond.

        SQLite's own pauses grow to 100 ms: a waiter sleeps on long after the lock is free, and the
        longer it has waited, the likelier a newcomer is to pass it.
        """
        patience = float(self.settings_dict["OPTIONS"]["timeout"])
        deadline = time.monotonic() + patience
        self.connection.execute("PRAGMA busy_timeout = 1")
        try:
            while not self._began(or_raise=time.monotonic() > deadline):
                pass
        finally:
            self.connection.execute(f"PRAGMA busy_timeout = {int(patience * 1000)}")

    def _began(self, *, or_raise: bool) -> bool:
        try:
            with self.wrap_database_errors:
                self.connection.execute(f"BEGIN {self.transaction_mode or ''}")
        except OperationalError as error:
            code = getattr(error.__cause__, "sqlite_errorcode", 0)
            if or_raise or code & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            return False
        return True
