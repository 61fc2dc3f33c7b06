import pytest

from tests.contract.objects import Objects
from tests.contract.schemas import ROOT


@pytest.fixture
def objects(api, player):
    return Objects(lambda route, body: api.post(ROOT + route, body), player.username)
