import sqlite3
from contextlib import closing
from threading import Timer

import pytest
from django.db import OperationalError, connection, transaction

from site_config.models import LoadedDefault

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite has one lock")


@pytest.fixture
def rival(transactional_db):
    path = connection.settings_dict["NAME"]
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield rival


def test_a_transaction_waits_for_the_lock(rival):
    Timer(0.1, rival.commit).start()

    with transaction.atomic():
        LoadedDefault.objects.create(key="waited")

    assert LoadedDefault.objects.filter(key="waited").exists()
    assert connection.connection.execute("PRAGMA busy_timeout").fetchone() == (20_000,)


def test_it_gives_up_at_the_timeout(rival, monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.05)
    # The timeout is set when a connection opens.
    connection.close()

    with pytest.raises(OperationalError, match="locked"), transaction.atomic():
        pass

    connection.close()
