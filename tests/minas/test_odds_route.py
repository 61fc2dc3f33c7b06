import pytest

ODDS = "/api/v1/minas/odds/"


def test_anyone_can_read_the_odds(guest_api):
    odds = guest_api.get(ODDS, {"mines": 3, "revealed": "3"}).json()
    cells = odds.pop("cells")

    assert odds == {
        "layouts": 333,
        "remaining": 272,
        "multiplier": "32301/27200",
        "auto_cash_out": False,
    }
    assert [cell["cell"] for cell in cells] == list(range(1, 17))
    assert list(cells[2].values()) == [3, True, "1", "100.0", None, False]
    assert cells[9] == {
        "cell": 10,
        "revealed": False,
        "chance": "13/16",
        "percent": "81.3",
        "multiplier": "32301/22100",
        "allowed": True,
    }


def test_an_empty_list_means_nothing_revealed(guest_api):
    assert guest_api.get(f"{ODDS}?mines=4&revealed=").json()["remaining"] == 969


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("", "mines"),
        ("mines=6", "mines"),
        ("mines=3&revealed=4&revealed=7", "revealed"),
        *(
            (f"mines=3&revealed={cells}", "revealed")
            for cells in ["0", "17", "x", "4,,7", "4,4", "²", "%00", "1,2,3,4,6,8,9,10,14,15"]
        ),
    ],
)
def test_a_bad_query_names_its_field(guest_api, query, field):
    response = guest_api.get(f"{ODDS}?{query}")

    assert (response.status_code, list(response.json()["errors"])) == (400, [field])
