import pytest

ROUNDS = "/api/v1/minas/rounds/"


def test_rounds_are_listed_newest_first_in_one_query(
    api, start_round, django_assert_max_num_queries
):
    for stake in [10, 20]:
        api.post(f"{start_round(stake=stake)}abandon/")
    start_round(stake=50)

    # Also the session and the player.
    with django_assert_max_num_queries(3):
        listed = api.get(ROUNDS).json()

    assert [round_["stake"] for round_ in listed["results"]] == [50, 20, 10]
    assert [r["stake"] for r in api.get(f"{ROUNDS}?status=active").json()["results"]] == [50]
    assert api.get(f"{ROUNDS}?status=won").status_code == 400


@pytest.mark.parametrize("who", ["api", "guest_api"])
def test_a_round_is_out_of_everyone_elses_reach(request, who, stranger_api, make_api, start_round):
    owner = request.getfixturevalue(who)
    url = start_round(owner, revealed=[4])
    before = owner.get(url).json()

    for other in [stranger_api, make_api()]:
        assert other.get(ROUNDS).json()["results"] == []
        assert other.get(url).status_code == 404
        for move in ["reveal", "cash-out", "abandon"]:
            assert other.post(f"{url}{move}/", {"cell": 1}).status_code == 404
    assert owner.get(url).json() == before
