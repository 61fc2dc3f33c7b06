import pytest

from minas.models import LedgerEntry


def test_remainders_add_up_to_coins(api, start_round):
    first = api.post(f"{start_round(revealed=[4])}cash-out/").json()
    second = api.post(f"{start_round(revealed=[4])}cash-out/").json()

    assert (first["credited"], first["wallet"]) == (25, {"balance": 1005, "remainder": "89/140"})
    assert (second["credited"], second["wallet"]) == (26, {"balance": 1011, "remainder": "19/70"})
    assert list(
        LedgerEntry.objects.order_by("pk").values_list("kind", "amount", "balance_after")
    ) == [
        ("opening", 1000, 1000),
        ("stake", -20, 980),
        ("payout", 25, 1005),
        ("stake", -20, 985),
        ("payout", 26, 1011),
    ]


def test_cashing_out_again_gives_the_same_answer(api, start_round):
    url = start_round(revealed=[4])

    first, again = (api.post(f"{url}cash-out/") for _ in range(2))

    assert (again.status_code, again.json()) == (200, first.json())


def test_cashing_out_needs_a_revealed_cell(api, start_round):
    assert api.post(f"{start_round()}cash-out/").json()["code"] == "nothing_revealed"


def test_a_guest_is_told_the_return_and_nothing_is_booked(guest_api, start_round):
    round_ = guest_api.post(f"{start_round(guest_api, revealed=[4])}cash-out/").json()

    assert (round_["gross_return"], round_["credited"]) == ("3589/140", None)
    assert not LedgerEntry.objects.exclude(kind="opening").exists()


def test_abandoning_refunds_nothing(api, start_round):
    round_ = api.post(f"{start_round(revealed=[4])}abandon/").json()

    assert (round_["status"], round_["gross_return"]) == ("abandoned", "0")
    assert (round_["wallet"]["balance"], round_["layout"]) == (980, [7, 8, 10])
    assert round_["ended_at"] is not None


@pytest.mark.parametrize("move", ["reveal", "cash-out", "abandon"])
def test_a_lost_round_takes_no_move(api, start_round, move):
    url = start_round(revealed=[4])
    api.post(f"{url}reveal/", {"cell": 7})

    response = api.post(f"{url}{move}/", {"cell": 1})

    assert (response.status_code, response.json()["code"]) == (409, "round_over")


@pytest.mark.parametrize("move", ["cash-out", "abandon"])
def test_broken_json_ends_no_round(api, start_round, move):
    url = start_round(revealed=[4])

    response = api.generic("POST", f"{url}{move}/", "{broken", content_type="application/json")

    assert (response.status_code, response.json()["code"]) == (400, "invalid")
    assert api.get(url).json()["status"] == "active"
