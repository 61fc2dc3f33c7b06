import random
from itertools import product

import pytest

from site_config.leaderboards import services
from site_config.leaderboards.models import Standing


def rows(client, board, **query):
    answer = client.get(f"/api/v1/leaderboards/{board}/", query).json()
    return [(row["rank"], row["username"], row["score"]) for row in answer["results"]]


def test_one_board_sums_and_another_keeps_the_best(contest, guest_api):
    for name, score in [("a", 30), ("b", 50), ("a", 40), ("c", -20)]:
        contest.score(name, score)

    assert rows(guest_api, "total") == [(1, "a", 70), (2, "b", 50), (3, "c", -20)]
    assert rows(guest_api, "best") == [(1, "b", 50), (2, "a", 40), (3, "c", -20)]


def test_ties_share_a_rank_and_the_first_to_get_there_is_listed_first(contest, guest_api):
    for minute, (name, score) in enumerate([("c", 1), ("b", 5), ("c", 5), ("a", 9), ("d", 2)]):
        contest.score(name, score, f"2026-03-04T12:0{minute}-03:00")
    contest.score("b", 5, "2026-03-04T13:00-03:00")

    assert rows(guest_api, "best") == [(1, "a", 9), (2, "b", 5), (2, "c", 5), (4, "d", 2)]


def test_a_result_counts_for_the_local_day_and_week_of_its_start(contest, guest_api):
    # A Sunday night in São Paulo, which is already Monday in UTC.
    contest.score("a", 10, started="2026-03-08T23:50-03:00", ended="2026-03-09T00:10-03:00")
    contest.score("a", 1, started="2026-03-09T00:20-03:00")
    contest.score("a", 100, started="2026-03-02T00:00-03:00")

    assert rows(guest_api, "total", period="day", date="2026-03-08") == [(1, "a", 10)]
    assert rows(guest_api, "total", period="day", date="2026-03-09") == [(1, "a", 1)]
    assert rows(guest_api, "total", period="week", date="2026-03-05") == [(1, "a", 110)]
    assert rows(guest_api, "total", period="week", date="2026-03-15") == [(1, "a", 1)]
    assert rows(guest_api, "total", period="all") == [(1, "a", 111)]


def test_a_banned_player_is_left_out_and_takes_no_rank(contest, make_api):
    contest.score("cheat", 99)
    contest.score("a", 5)
    contest.players["cheat"].is_active = False
    contest.players["cheat"].save()

    answer = make_api(contest.players["a"]).get("/api/v1/leaderboards/total/").json()

    assert (
        answer["results"]
        == [answer["me"]]
        == [{"rank": 1, "username": "a", "score": 5, "api": False}]
    )


def test_opting_out_moves_the_others_up_and_scores_count_on_return(contest, make_api):
    for name, score in [("shy", 9), ("a", 5), ("b", 2)]:
        contest.score(name, score)
    shy, last = (make_api(contest.players[name]) for name in ("shy", "b"))

    shy.patch("/api/v1/me/", {"on_leaderboards": False}, format="json")
    contest.score("shy", 1)

    assert rows(last, "total") == [(1, "a", 5), (2, "b", 2)]
    assert last.get("/api/v1/leaderboards/total/").json()["me"]["rank"] == 2
    assert shy.get("/api/v1/leaderboards/total/").json()["me"] is None

    shy.patch("/api/v1/me/", {"on_leaderboards": True}, format="json")

    assert rows(last, "total") == [(1, "shy", 10), (2, "a", 5), (3, "b", 2)]


def test_a_tie_keeps_its_rank_across_pages_and_me_is_found_beyond_them(
    contest, make_api, django_assert_max_num_queries
):
    for number in range(53):
        contest.score(f"p{number}", 100 if number < 48 else 7 if number < 52 else 1)
    client = make_api(contest.players["p52"])

    with django_assert_max_num_queries(6):
        first = client.get("/api/v1/leaderboards/best/").json()
    second = client.get(first["next"]).json()

    assert first["me"] == {"rank": 53, "username": "p52", "score": 1, "api": False}
    assert [row["rank"] for row in first["results"][-3:] + second["results"]] == [1, *[49] * 4, 53]
    assert second["next"] is None


def test_a_score_with_decimals_is_a_number_in_the_api_and_localised_on_the_page(contest, client):
    contest.score("a", 1234567)

    assert rows(client, "fine") == [(1, "a", 1234.567)]
    assert "1.234,567×" in client.get("/leaderboards/fine/").text
    assert "1,234.567×" in client.get("/leaderboards/fine/", HTTP_ACCEPT_LANGUAGE="en").text


def test_a_recount_agrees_with_the_running_tally(contest):
    rng = random.Random(1)
    for day in range(1, 29):
        contest.score(rng.choice("abc"), rng.randint(-3, 3), f"2026-02-{day:02}T12:00-03:00")
        contest.score(rng.choice("abc"), rng.randint(-3, 3), f"2026-02-{day:02}T13:00-03:00")
    columns = ["board", "period", "first_day", "player", "score", "reached_at"]
    tallied = set(Standing.objects.values_list(*columns))
    Standing.objects.update(score=999)

    for board, player in product(contest.boards, contest.players.values()):
        services.recount(board, player.pk)

    assert set(Standing.objects.values_list(*columns)) == tallied


def test_recounting_one_player_drops_a_voided_result_and_leaves_the_others(contest, guest_api):
    contest.score("a", 5)
    contest.score("b", 3)
    contest.score("a", 50)
    contest.results.pop()

    services.recount(contest.best, contest.players["a"].pk)

    assert rows(guest_api, "best") == [(1, "a", 5), (2, "b", 3)]


@pytest.mark.parametrize(
    "query", ["period=year", "date=ontem", "date=0001-01-01", "offset=-1", f"offset={10**30}"]
)
def test_a_wrong_query_is_refused_by_the_api_and_the_page(contest, guest_api, query):
    answer = guest_api.get(f"/api/v1/leaderboards/total/?{query}")

    assert answer.status_code == 400
    assert list(answer.json()["errors"]) == [query.partition("=")[0]]
    assert guest_api.get(f"/leaderboards/total/?{query}").status_code == 400


def test_boards_are_listed_and_an_unknown_one_is_not_found(contest, guest_api):
    listed = guest_api.get("/api/v1/leaderboards/").json()

    assert listed["results"][0] == {"slug": "total", "name": "Total"}
    assert guest_api.get("/api/v1/leaderboards/nope/").status_code == 404
    assert guest_api.get("/leaderboards/nope/").status_code == 404


def test_a_page_past_the_end_leads_to_the_last_one(contest, guest_api):
    contest.score("a", 5)

    page = guest_api.get("/leaderboards/total/?offset=50", follow=True)

    assert [row.username for row in page.context["page"].rows] == ["a"]


def test_a_week_back_and_forth_returns_to_the_same_day(contest, guest_api):
    def week(day):
        return guest_api.get(f"/leaderboards/total/?period=week&date={day}").context

    assert week(week("2026-03-05")["earlier"])["later"].isoformat() == "2026-03-05"
