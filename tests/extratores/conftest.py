import pytest

from extratores.models import Map
from extratores.rules.terrain import Patch
from extratores.services import maps
from tests.extratores.coast import COAST
from tests.extratores.samples import ROOT, map_body


@pytest.fixture
def public_map(db):
    fields = map_body()
    deposits = [Patch(**row) for row in fields.pop("deposits")]
    map_ = Map(**fields)
    maps.store(map_, deposits)
    return map_


@pytest.fixture
def start_plan(public_map):
    """Returns the plan's address, after placing an armmex at each x on the deposits' row."""

    def start(client, *columns, **fields):
        body = {"map": public_map.pk, "name": "Abertura"} | fields
        url = f"{ROOT}plans/{client.post(f'{ROOT}plans/', body).json()['id']}/"
        for x in columns:
            spot = {"type": "armmex", "x": x, "y": 1}
            assert client.post(f"{url}placements/", spot).status_code == 201
        return url

    return start


@pytest.fixture
def coast(db):
    """A public map with heights."""
    return maps.store_imported(None, [COAST])[0]
