from fractions import Fraction

import pytest

from tests.extratores.samples import ROOT, deposit, map_body, refusal


@pytest.fixture
def quote(api):
    def ask(type_, x=1, y=1, **changes):
        map_id = api.post(f"{ROOT}maps/", map_body(**changes)).json()["id"]
        return api.get(f"{ROOT}maps/{map_id}/income/", {"type": type_, "x": x, "y": y})

    return ask


@pytest.mark.parametrize(
    ("surface", "deposits", "type_", "income"),
    [
        (0, [], "armmex", "0.009"),
        (0, [], "armmoho", "0.075"),
        (3, [], "cormex", "0.036"),
        (3, [], "cormoho", "0.300"),
        (3, [deposit(2, 1)], "armmex", "0.690"),
        (3, [deposit(1, 1)], "armuwmex", "1.017"),
        (3, [deposit(2, 2)], "armmoho", "3.243"),
        (255, [], "coruwmex", "2.304"),
        (255, [], "armmoho", "19.200"),
        (255, [deposit(1, 1, 200), deposit(1, 1, 0)], "armmex", "0.009"),
        (3, [deposit(4, 1), deposit(1, 4)], "armmex", "0.036"),
    ],
)
def test_income_is_the_rate_times_the_sum(quote, surface, deposits, type_, income):
    assert quote(type_, surface_metal=surface, deposits=deposits).json()["income"] == income


def test_a_mohos_lead_shrinks_on_a_small_deposit(quote):
    def lead(**ground):
        moho, basic = (Fraction(quote(t, **ground).json()["income"]) for t in ["armmoho", "armmex"])
        return moho / basic

    assert lead(deposits=[]) == Fraction(25, 3)
    assert round(lead(deposits=[deposit(1, 1)]), 1) == Fraction("3.2")


def test_payback_is_rounded_up(quote):
    expected = {"sum": 36, "income": "0.036", "energy": 3, "payback_seconds": 1389}
    assert quote("armmex", deposits=[]).json() == expected


@pytest.mark.parametrize(
    "spot",
    [("armmex", 18, 0), ("armmex", 0, 8), ("armmex", -1, 0), ("armmex", 10**30, 0), ("x\0", 0, 0)],
)
def test_a_bad_spot_or_type_is_refused(quote, spot):
    assert refusal(quote(*spot)) == (400, "invalid")


def test_the_stock_units_are_listed(guest_api):
    types = guest_api.get(f"{ROOT}types/").json()["results"]

    assert [
        [t[key] for key in ["slug", "size", "rate", "energy", "metal_cost"]] for t in types
    ] == [
        ["armmex", 3, "0.001", 3, 50],
        ["cormex", 3, "0.001", 3, 51],
        ["armmoho", 5, "0.003", 15, 1508],
        ["cormoho", 5, "0.003", 12, 1450],
        ["armuwmex", 3, "0.001", 2, 130],
        ["coruwmex", 3, "0.001", 2, 125],
    ]


def test_the_rule_page_works_its_table_out(client, db):
    page = client.get("/extratores/rule/").content.decode()

    for income in ["0,009", "0,075", "0,036", "0,690", "1,017", "3,243", "2,304", "19,200"]:
        assert f">{income}<" in page
