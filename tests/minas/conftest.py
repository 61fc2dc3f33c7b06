import pytest

from minas.models import Wallet
from minas.services import wallets
from tests.minas.rigging import rig


@pytest.fixture
def start_round(api):
    """Start a round, reveal the given cells and return its URL. By default, mines are 7, 8, 10."""

    def start(client=api, *, stake=20, mines=3, revealed=(), sparing=()):
        client.get("/api/v1/minas/commitment/")
        terms = {"stake": stake, "mines": mines, "client_seed": rig(mines, sparing)}
        url = f"/api/v1/minas/rounds/{client.post('/api/v1/minas/rounds/', terms).json()['id']}/"
        for cell in revealed:
            assert client.post(f"{url}reveal/", {"cell": cell}).json()["hit"] is None
        return url

    return start


@pytest.fixture
def set_balance(player):
    def adjust(balance):
        amount = balance - Wallet.objects.get(player=player).balance
        wallets.adjust_balance(player=player, amount=amount, reason="test")

    return adjust
