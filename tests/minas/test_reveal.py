import pytest

from tests.minas.rigging import BEFORE_THE_CAP, SERVER_SEED, TO_AUTO_CASH_OUT

BEFORE_A_CERTAIN_MINE = [1, 2, 3, 4, 6, 8, 9, 10, 14]


def test_a_safe_cell_raises_the_return(api, start_round):
    url = start_round(revealed=[4])

    assert api.get(url).json()["gross_return"] == "3589/140"
    assert api.post(f"{url}reveal/", {"cell": 1}).json()["revealed"] == [4, 1]


def test_a_mine_ends_the_round_and_keeps_the_remainder(api, start_round):
    api.post(f"{start_round(revealed=[4])}cash-out/")

    lost = api.post(f"{start_round()}reveal/", {"cell": 8}).json()

    assert (lost["status"], lost["hit"], lost["revealed"]) == ("lost", 8, [])
    assert (lost["gross_return"], lost["credited"]) == ("0", 0)
    assert lost["wallet"] == {"balance": 985, "remainder": "89/140"}
    assert (lost["server_seed"], lost["layout"]) == (SERVER_SEED, [7, 8, 10])


@pytest.mark.parametrize(
    ("mines", "revealed", "cell", "detail"),
    [
        (3, [4], 4, "Cell 4 is already open."),
        (3, BEFORE_A_CERTAIN_MINE, 15, "Cell 15 is certainly a mine."),
        (5, BEFORE_THE_CAP, 16, "Cell 16 would pay over the limit of 1,000 times the stake."),
    ],
)
def test_a_cell_that_is_not_allowed_changes_nothing(
    api, start_round, mines, revealed, cell, detail
):
    url = start_round(mines=mines, sparing=revealed, revealed=revealed)
    before = api.get(url).json()

    response = api.post(f"{url}reveal/", {"cell": cell})

    assert response.status_code == 409
    assert (response.json()["code"], response.json()["detail"]) == ("cell_not_allowed", detail)
    assert api.get(url).json() == before


def test_the_round_cashes_out_by_itself(api, start_round):
    url = start_round(stake=100, mines=5, sparing=TO_AUTO_CASH_OUT, revealed=TO_AUTO_CASH_OUT)

    round_ = api.get(url).json()

    assert (round_["status"], round_["credited"]) == ("cashed_out", 64_763)
    assert round_["wallet"] == {"balance": 65_663, "remainder": "2/3"}


def test_a_random_pick_is_among_all_the_allowed_cells_mines_included(api, start_round, monkeypatch):
    offered = []
    monkeypatch.setattr("secrets.choice", lambda cells: offered.extend(cells) or 7)
    url = start_round(revealed=[4])

    assert api.post(f"{url}reveal/", {"random": True}).json()["hit"] == 7
    assert offered == [1, 2, 3, *range(5, 17)]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"random": False},
        {"random": "yes"},
        {"cell": 4, "random": True},
        *({"cell": cell} for cell in [0, 17, "4", 4.5, True, None, [4]]),
    ],
)
def test_a_bad_pick_is_refused(api, start_round, body):
    url = start_round()

    assert api.post(f"{url}reveal/", body).status_code == 400
    assert api.get(url).json()["revealed"] == []


def test_a_reveal_takes_few_queries(api, start_round, django_assert_max_num_queries):
    url = start_round()

    # With the session, the player, the lock and the two ends of the transaction.
    with django_assert_max_num_queries(8):
        api.post(f"{url}reveal/", {"cell": 4})
