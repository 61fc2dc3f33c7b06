from django.db import connection
from django.test.utils import CaptureQueriesContext

PROFILE = "/sudoku/profile/"


def test_a_guest_is_invited_to_sign_in(guest_api):
    assert "With an account" in guest_api.get(PROFILE).text


def test_a_long_pause_sets_no_best_time(api, start, clock):
    slow = start()
    clock.shift(200)
    slow.solve()
    paused = start()
    paused.post("pause")
    clock.shift(61)
    paused.post("resume")
    clock.shift(100)
    paused.solve()
    unfinished = start()

    page = api.get(PROFILE)

    assert page.context["bests"][0][1:] == (2, "3:20", 1600)
    assert page.context["scores"] == [1600, 1750]
    assert f"?game={unfinished.id}" in page.text
    assert f"/sudoku/games/{slow.id}/review/" in page.text


def test_more_games_take_more_pages_and_no_more_queries(api, start):
    counts = []
    for more in (1, 15):
        for _ in range(more):
            start()
        with CaptureQueriesContext(connection) as queries:
            api.get(PROFILE)
        counts.append(len(queries))

    assert counts[0] == counts[1]
    assert len(api.get(PROFILE, {"page": 2}).context["rows"]) == 1
