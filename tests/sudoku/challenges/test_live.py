from tests.sudoku.challenges.driving import Attempt
from tests.sudoku.known import (
    GIVENS,
    refusal,
)


def test_all_clocks_run_from_one_instant_late_comers_too(race, api, stranger_api, guest_api, clock):
    assert race.post("join", stranger_api).json()["game"] is None
    assert race.table("status") == [("waiting",)]
    clock.shift(600)
    started = race.post("start").json()
    assert (started["status"], started["starts_in"]) == ("open", 3)
    clock.shift(2)
    assert race.post("join", guest_api, name="Bia").json()["game"] is None
    assert race.post("start").json()["starts_at"] == started["starts_at"]
    clock.shift(41)

    late = race.play(api).get()

    games = [race.get(stranger_api)["game"], race.get(guest_api)["game"], late]
    assert [(game["seconds"], game["givens"]) for game in games] == [(40, GIVENS)] * 3


def test_a_closed_lobby_cannot_start(race):
    race.post("close")
    assert refusal(race.post("start")) == (409, "challenge_closed")


def test_a_guest_removed_from_the_lobby_may_return_under_another_name(
    race, guest_api, stranger_api
):
    race.post("join", guest_api, name="Feio")
    race.post("join", stranger_api)
    race.remove("Feio")
    race.remove("estranho")
    race.post("join", guest_api, name="Bia")
    race.post("start")
    assert race.table("name", "status") == [("Bia", "active")]


def test_a_poll_is_304_until_anything_that_it_shows_changes(race, guest_api, clock):
    def game():
        return Attempt(guest_api, race.get(guest_api)["game"]["id"])

    changes = [
        lambda: race.post("join", guest_api, name="Bia"),
        lambda: race.post("start"),
        lambda: clock.shift(3),
        lambda: game().fill({1: 4}),
        lambda: game().hint("missing"),
        lambda: game().post("abandon"),
        lambda: race.remove("Bia"),
        lambda: race.post("rematch"),
        lambda: clock.shift(48 * 3600),
    ]
    for place, change in enumerate(changes):
        known = {"If-None-Match": guest_api.get(race.url)["ETag"]}
        unchanged = guest_api.get(race.url, headers=known)
        assert (unchanged.status_code, unchanged.content) == (304, b""), place
        change()
        assert guest_api.get(race.url, headers=known).status_code == 200, place


def test_an_unchanged_poll_reads_one_row(race, guest_api, django_assert_num_queries):
    known = {"If-None-Match": guest_api.get(race.url)["ETag"]}
    with django_assert_num_queries(1):
        guest_api.get(race.url, headers=known)
