"""Each way of taking a board through the site's own features."""

import random
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from sudoku.models import Daily, DifficultyPreset, Game, Puzzle
from sudoku.rules import likeness, timeline
from sudoku.rules.generator import Difficulty, generate
from sudoku.services import pool
from tests.sudoku.known import ANSWERS, GAMES, Played, leaders, refusal

ANALYSE = "/api/v1/sudoku/analyse/"
EASY = Difficulty(min_rating=10, max_rating=12, min_givens=36)
SECRET = generate(EASY, random.Random(1))
BLANKS = [cell for cell, digit in enumerate(SECRET.givens) if digit == "0"]
FILLED = [cell for cell in range(81) if cell not in BLANKS]
HOUR = 60 * 60


def with_digits(digits):
    return "".join(digits.get(cell, given) for cell, given in enumerate(SECRET.givens))


def wrong(cell):
    return str(int(SECRET.solution[cell]) % 9 + 1)


COPIES = {
    "as it is": SECRET.givens,
    "a right guess": with_digits({BLANKS[0]: SECRET.solution[BLANKS[0]]}),
    "wrong guesses": with_digits({cell: wrong(cell) for cell in BLANKS[:3]}),
    "givens left out": with_digits(dict.fromkeys(FILLED[::9], "0")),
    "one left out, and a wrong guess": with_digits({FILLED[0]: "0", BLANKS[0]: wrong(BLANKS[0])}),
    "solved": SECRET.solution,
}


@pytest.fixture(params=["ranked game", "daily"])
def secret(request, api, clock):
    if request.param == "daily":
        puzzle = Puzzle.of(SECRET, Puzzle.Origin.DAILY)
        puzzle.save()
        preset = DifficultyPreset.objects.first()
        Daily.objects.create(date=timezone.localdate(), preset=preset, puzzle=puzzle)
    else:
        pool.add(Puzzle.of(SECRET))
        Played(api)


def test_no_disguise_gets_a_puzzle_in_play_solved_for_a_guest(secret, guest_api):
    for name, copy in COPIES.items():
        swapped = copy.translate(str.maketrans("12", "21"))
        for grid in (copy, swapped, swapped[::-1], next(likeness.views_of(swapped))):
            for url in (ANALYSE, GAMES):
                answer = guest_api.post(url, {"puzzle": grid})
                assert (name, answer.status_code) == (name, 409)
                assert refusal(answer) == (409, "puzzle_in_play")
    page = guest_api.get("/sudoku/import/", {"puzzle": SECRET.givens})
    assert page.status_code == 409


def test_other_puzzles_are_not_taken_for_it(secret, guest_api):
    others = [generate(EASY, random.Random(seed)) for seed in range(2, 8)]
    grids = ["0" * 81, "1" * 81, *(each.givens for each in others), others[0].solution]

    assert {guest_api.post(ANALYSE, {"puzzle": grid}).status_code for grid in grids} == {200}


def test_games_started_together_share_no_wait(start, api, clock):
    first, second, third = start(), start(), start()
    clock.shift(100)

    rankings = [first.solve()["ranking"], second.solve()["ranking"]]
    clock.shift(20)

    assert [*rankings, third.solve()["ranking"]] == ["ranked", "held", "ranked"]


@pytest.mark.parametrize(("seconds_late", "days_on"), [(0, 0), (1, 2)])
def test_a_past_board_is_final_a_day_after_its_end(start, api, clock, seconds_late, days_on):
    clock.move_to(timezone.localtime().replace(hour=23, minute=0, second=0, microsecond=0))
    game, first_day = start(), timezone.localdate()
    clock.shift(25 * HOUR + seconds_late)
    game.solve()
    days = [first_day + timedelta(days=count) for count in range(3)]

    for _ in range(2):
        counted = [day for day in days if leaders(api, period="day", date=day)]
        assert counted == [days[days_on]]
        call_command("rebuild_standings")


def test_the_timeline_keeps_when_each_digit_arrived(game, api, clock):
    for digits in [{1: 9}, {1: 1}, {2: 2}, {3: 3, 41: 9, 81: 5}]:
        clock.shift(10)
        game.fill(digits)

    page = api.get(f"/sudoku/games/{game.id}/replay/")

    shown = [tuple(each.values()) for each in page.context["timeline"]["arrivals"]]
    assert shown[:3] == [(10, 0, "9", True), (20, 0, "1", False), (30, 1, "2", False)]
    assert Game.objects.get().percent_at_once == 60


def test_a_full_timeline_still_ends_on_the_board():
    rng, board, arrivals = random.Random(1), "0" * 81, []
    for tenths in range(3 * timeline.LONGEST):
        cell = rng.randrange(81 if tenths < 100 else 5)
        after = f"{board[:cell]}{rng.randrange(10)}{board[cell + 1 :]}"
        arrivals, board = timeline.extended(arrivals, board, after, tenths), after

    last = {arrival.cell: str(arrival.digit) for arrival in arrivals}
    assert len(arrivals) == timeline.LONGEST
    assert "".join(last.get(cell, "0") for cell in range(81)) == board


def test_a_replay_is_for_its_owner_and_staff_once_the_game_ends(game, api, guest_api, staff):
    url = f"/sudoku/games/{game.id}/replay/"
    assert [each.get(url).status_code for each in (api, staff, guest_api)] == [404] * 3
    game.solve()
    assert [each.get(url).status_code for each in (api, staff, guest_api)] == [200, 200, 404]


def test_staff_see_no_digit_of_a_puzzle_that_others_still_play(game, staff):
    game.solve()
    solved = Game.objects.get()
    Daily.objects.create(date=timezone.localdate(), preset=solved.preset, puzzle=solved.puzzle)

    page = staff.get(f"/sudoku/games/{game.id}/replay/")

    assert [each["digit"] for each in page.context["timeline"]["arrivals"]] == ["•"] * len(ANSWERS)
    assert set(page.context["givens"]) == {"0", "•"}


def test_the_held_list_sorts_by_how_much_arrived_at_once(start, clock, staff):
    pasted, typed = start(), start()
    pasted.solve()
    for cell, digit in ANSWERS.items():
        clock.shift(2)
        typed.fill({cell: digit})

    page = staff.get("/admin/sudoku/game/", {"ranking__exact": "held", "o": "-5"})

    assert [game.percent_at_once for game in page.context["cl"].result_list] == [100, 20]
    assert 'd="M0 30H20V24H40V18H60V12H80V6H100V0H100"' in page.text
    assert f"/sudoku/games/{typed.id}/replay/" in page.text
