"""The quick ways of writing many rows give what the plain ways do."""

import json
from datetime import UTC, datetime
from importlib import import_module

import pytest
from django.core.serializers.json import DjangoJSONEncoder

from minas.models import Round
from site_config.accounts import export
from site_config.lib import json_tables
from tests.contract.objects import SPOT, Objects
from tests.minas.rigging import play

PLANS = "/api/v1/extratores/plans/"


@pytest.fixture
def objects(api, player, monkeypatch):
    monkeypatch.setattr(json_tables, "_BATCH_ROWS", 2)
    made = Objects(lambda route, body: api.post(f"/api/v1/{route}", body), player.username, 'Çá"')
    for y in (8, 0, 4):
        made.make(f"extratores/plans/{made.plan}/placements/", SPOT | {"y": y})
    return made


def test_an_export_past_the_memory_allowed_is_what_djangos_encoder_writes(
    api, player, objects, monkeypatch
):
    for microsecond in (0, 7, 100_000, 120_000, 999_999):
        play(player)
        moment = datetime(2020, 1, 2, 3, 4, 50, microsecond, UTC)
        Round.objects.filter(created_at__year__gt=2020).update(created_at=moment)
    assert all([objects.round, objects.game])
    monkeypatch.setattr(export, "_IN_MEMORY_BYTES", 100)

    answer = api.get("/api/v1/me/export/")

    assert answer.streaming
    assert answer["Content-Disposition"] == 'attachment; filename="tabuleiro.json"'
    assert answer["Content-Type"] == "application/json"
    text = answer.getvalue().decode()
    for game in ("minas", "sudoku", "extratores"):
        plain = import_module(f"{game}.services.player_data").export(player)
        assert json.dumps(plain, cls=DjangoJSONEncoder, ensure_ascii=False) in text
    assert len(json.loads(text)["games"]["minas"]["rounds"]) == 6


def test_listed_plans_are_what_each_gives_alone_and_summaries_leave_out_the_rest(api, objects):
    assert objects.share
    api.patch(f"{PLANS}{objects.plan}/", {"controller": "medium"})
    empty = objects.make("extratores/plans/", {"map": objects.map, "name": "Vazio"})
    whole = [api.get(f"{PLANS}{plan}/").json() for plan in (empty, objects.plan)]

    assert api.get(PLANS).json()["results"] == whole
    assert api.get(f"{PLANS}summaries/", {"map": objects.map}).json()["results"] == [
        {key: plan[key] for key in ("id", "map", "name", "controller")} for plan in whole
    ]
