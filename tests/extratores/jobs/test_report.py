from unittest.mock import Mock

from extratores.jobs import process
from extratores.models import ExtractorType
from extratores.rules.relief import MapData, Relief
from extratores.rules.terrain import Patch
from extratores.services import maps
from tests.contract import schemas
from tests.extratores.samples import ROOT


def test_a_report_is_made_again_only_when_its_content_changes(guest_api, public_map, monkeypatch):
    monkeypatch.setattr(process, "run", run := Mock(wraps=process.run))

    def incomes():
        report = guest_api.get(f"{ROOT}maps/{public_map.pk}/report/").json()
        return [spot["small"]["income"] for spot in report["spots"]]

    assert incomes() == incomes() == ["1.017"] * 3
    assert run.call_count == 1
    maps.store(public_map, [Patch(1, 1, 3, 3, 255)])
    assert incomes() == ["2.304"]
    ExtractorType.objects.filter(slug="armmex").update(rate="0.002")
    assert incomes() == ["4.608"]


def test_a_spot_under_water_gets_the_same_sides_underwater_extractor(guest_api):
    sea = Relief(12, 12, 100, bytes(144), bytes(144))
    [map_] = maps.store_imported(None, [MapData("Mar", 12, 12, 0, [Patch(4, 4, 3, 3, 9)], [], sea)])

    report = guest_api.get(f"{ROOT}maps/{map_.pk}/report/?small=cormex&large=cormoho").json()

    [spot] = report["spots"]
    assert (spot["small"]["type"], spot["small"]["refusal"]) == ("coruwmex", None)
    assert (spot["large"]["type"], spot["large"]["refusal"]) == ("cormoho", "too_deep")


def test_a_report_needs_a_type(guest_api, public_map):
    ExtractorType.objects.all().delete()

    answer = guest_api.get(f"{ROOT}maps/{public_map.pk}/report/")

    assert answer.status_code == 400
    assert "at least one extractor type" in answer.json()["detail"]


def test_the_schema_warns_off_the_fields_that_misjudge_fairness():
    fields = schemas.kept()["components"]["schemas"]["Report"]["properties"]

    deprecated = {name for name, field in fields.items() if field.get("deprecated")}

    assert deprecated == {"income", "starts", "contested"}
