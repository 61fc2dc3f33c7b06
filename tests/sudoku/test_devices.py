"""One player with several games, or one game on several devices."""

from sudoku.services.games import VIEWER_LAPSES_SECONDS


def status_after_leaving(game, viewer):
    return game.post("pause", {"viewer": viewer}).json()["status"]


def test_the_page_opens_the_game_turned_to_last_and_not_the_one_left(client, player, start, clock):
    def opened():
        return client.get("/sudoku/").context["setup"]["game"]["id"]

    client.force_login(player)
    first = start()
    clock.shift(1)
    second = start()
    clock.shift(1)
    first.post("pause")
    assert opened() == second.id

    first.post("resume")
    clock.shift(1)
    second.post("pause")
    assert opened() == first.id


def test_only_the_last_page_to_leave_pauses(game):
    for viewer in ["phone", "laptop"]:
        game.post("watch", {"viewer": viewer})
    assert status_after_leaving(game, "phone") == "active"
    assert status_after_leaving(game, "laptop") == "paused"


def test_a_page_that_has_gone_keeps_no_clock_going(game, clock):
    game.post("watch", {"viewer": "vanished"})
    clock.shift(VIEWER_LAPSES_SECONDS)
    game.post("watch", {"viewer": "closed"})
    game.post("watch", {"viewer": "closed", "is_watching": False})
    assert status_after_leaving(game, "phone") == "paused"


def test_a_page_left_on_the_pause_screen_keeps_no_clock_going(game):
    game.post("watch", {"viewer": "phone"})
    game.post("pause")
    game.post("watch", {"viewer": "tablet"})
    game.post("resume")
    assert status_after_leaving(game, "laptop") == "paused"


def test_the_pause_button_pauses_whoever_is_watching(game):
    game.post("watch", {"viewer": "laptop"})
    assert game.post("pause").json()["status"] == "paused"


def test_late_moves_are_saved_with_the_clock_still_stopped(game, clock):
    game.post("pause")
    clock.shift(10)
    assert game.post("pause", {"moves": [{"cell": 1, "value": 6}]}).json()["status"] == "paused"
    clock.shift(10)
    resumed = game.post("resume").json()
    assert (resumed["board"][0], resumed["seconds"], resumed["paused_seconds"]) == ("6", 0, 20)


def test_todays_leaderboard_is_that_of_the_day(client, db):
    assert '/sudoku-daily/?period=day"' in client.get("/sudoku/").text
