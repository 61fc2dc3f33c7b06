import pytest
from django.utils import timezone

from site_config.leaderboards.models import Standing
from site_config.leaderboards.services import recount
from sudoku.models import DifficultyPreset
from sudoku.services import standings
from tests.sudoku.known import leaders


@pytest.mark.parametrize(("seconds", "bonus"), [(20, 937), (299.9, 500), (300, 500), (301, 499)])
def test_the_score_is_base_plus_speed_less_hints(game, clock, seconds, bonus):
    game.hint("errors")
    game.hint("missing")
    clock.shift(seconds)

    solved = game.solve()

    assert (solved["base_points"], solved["time_bonus"], solved["hint_cost"]) == (1000, bonus, 150)
    assert solved["score"] == 850 + bonus


def test_a_score_is_never_negative(start):
    DifficultyPreset.objects.update(errors_cost=5000)
    game = start()
    game.hint("errors")

    assert game.solve()["score"] == 0


def test_the_total_sums_and_a_presets_board_keeps_the_best(start, api, clock):
    for seconds in (100, 300):
        game = start()
        clock.shift(seconds)
        game.solve()

    assert leaders(api) == [("jogadora", 3250)]
    assert leaders(api, "sudoku-facil") == [("jogadora", 1750)]
    assert leaders(api, "sudoku-medio") == []


@pytest.mark.parametrize(("paused", "best"), [(60.9, [("jogadora", 1500)]), (61, [])])
def test_over_a_minute_of_pauses_sets_no_best_score(game, player, api, clock, paused, best):
    for part in (30, paused - 30):
        game.post("pause")
        clock.shift(part)
        game.post("resume")
    clock.shift(300)
    game.solve()
    recorded = leaders(api), leaders(api, "sudoku-facil")

    Standing.objects.all().delete()
    for board in standings.boards():
        recount(board, player.pk)

    assert recorded == ([("jogadora", 1500)], best)
    assert (leaders(api), leaders(api, "sudoku-facil")) == recorded


@pytest.mark.parametrize(
    ("least", "seconds", "ranking"), [(20, 19.9, "held"), (20, 20, "ranked"), (0, 0, "ranked")]
)
def test_a_game_faster_than_the_minimum_is_held(start, api, clock, least, seconds, ranking):
    DifficultyPreset.objects.update(min_seconds=least)
    game = start()
    clock.shift(seconds)

    assert game.solve()["ranking"] == ranking
    assert bool(leaders(api)) == (ranking == "ranked")


def test_a_guest_sees_a_score_that_is_never_ranked_or_held(start, guest_api):
    solved = start(guest_api).solve()

    assert (solved["score"], solved["ranking"]) == (2000, "unranked")
    assert leaders(guest_api) == []


def test_a_result_counts_for_the_day_on_which_it_started(game, api, clock):
    started = timezone.localdate()
    clock.shift(24 * 60 * 60)
    game.solve()

    assert leaders(api, period="day") == []
    assert leaders(api, period="day", date=started) == [("jogadora", 1003)]


def test_editing_and_retiring_a_preset_leaves_an_open_game_and_its_board(game, api, clock):
    DifficultyPreset.objects.filter(slug="facil").update(
        base_points=9, par_seconds=9, min_seconds=999, errors_cost=9, is_retired=True
    )
    game.hint("errors")
    clock.shift(300)
    game.solve()

    assert leaders(api, "sudoku-facil") == [("jogadora", 1400)]
    assert api.get("/api/v1/sudoku/presets/").json()["results"][0]["slug"] == "medio"


def test_a_retired_presets_board_is_unlisted_but_opens_by_its_address(api, client):
    DifficultyPreset.objects.filter(slug="facil").update(is_retired=True)

    listed = [board["slug"] for board in api.get("/api/v1/leaderboards/").json()["results"]]
    assert "sudoku-medio" in listed
    assert "sudoku-facil" not in listed
    assert api.get("/api/v1/leaderboards/sudoku-facil/").status_code == 200
    assert client.get("/leaderboards/sudoku-facil/").status_code == 200
