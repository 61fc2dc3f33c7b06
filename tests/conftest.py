import os
from pathlib import Path

import pytest
from django.utils import translation
from hypothesis import settings as hypothesis_settings
from rest_framework.test import APIClient

from site_config.accounts.models import Player
from tests.servers import PASSWORD

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _default_language():
    """A request leaves its language active in the thread, where the next test would find it."""
    yield
    translation.deactivate()


@pytest.fixture(scope="session")
def reference_data():
    """The folder of published puzzles and real maps, which the project does not carry."""
    if not (folder := os.environ.get("TABULEIRO_REFERENCE_DATA")):
        pytest.skip("TABULEIRO_REFERENCE_DATA is not set")
    return Path(folder)


@pytest.fixture
def make_player(db):
    return lambda username, **fields: Player.objects.create_user(
        username, password=PASSWORD, **fields
    )


@pytest.fixture
def player(make_player):
    return make_player("jogadora")


@pytest.fixture
def make_api(db):
    """An API client that asks for English, signed in as the given player or else a new guest."""

    def make(player=None, **options):
        client = APIClient(headers={"Accept-Language": "en"}, **options)
        if player:
            client.force_login(player)
        return client

    return make


@pytest.fixture
def api(make_api, player):
    return make_api(player)


@pytest.fixture
def stranger_api(make_api, make_player):
    return make_api(make_player("estranho"))


@pytest.fixture
def guest_api(make_api):
    return make_api()
