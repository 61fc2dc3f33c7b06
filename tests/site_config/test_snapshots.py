from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from minas.models import Round
from site_config.lib.snapshots import snapshot
from tests.minas.rigging import play


@pytest.mark.django_db(transaction=True)
def test_a_snapshot_neither_blocks_nor_sees_later_play(player):
    def play_elsewhere():
        try:
            play(player)
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool, snapshot():
        assert Round.objects.count() == 0
        pool.submit(play_elsewhere).result(timeout=15)
        assert Round.objects.count() == 0

    assert Round.objects.count() == 1
