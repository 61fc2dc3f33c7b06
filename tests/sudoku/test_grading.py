"""Puzzles above 7.4, which are worked out in a job's process."""

import random
from datetime import timedelta
from decimal import Decimal
from types import SimpleNamespace

import pytest
from django.core.cache import cache
from django.utils import timezone, translation

from site_config.accounts.owners import Owner
from site_config.hosting.lanes import Lane
from site_config.jobs import process
from sudoku.models import DifficultyPreset, GradingSlot, Puzzle
from sudoku.rules.generator import Difficulty, GradedPuzzle
from sudoku.rules.grader import Grade, rate
from sudoku.rules.solver import solutions
from sudoku.services import grading, offline, pool, printing
from tests.sudoku.known import GAMES, GIVENS, HARD, SOLUTION, Played, refusal

ANALYSE = "/api/v1/sudoku/analyse/"


@pytest.fixture(autouse=True)
def _nothing_remembered(db):
    cache.clear()
    yield
    cache.clear()


@pytest.fixture
def hard_game(guest_api):
    cache.set(f"sudoku-grade-{HARD}", Grade(83, []))
    game = Played(guest_api, puzzle=HARD)
    cache.clear()
    return game


def hold(*holders):
    soon = timezone.now() + timedelta(minutes=1)
    for number, holder in enumerate(holders):
        GradingSlot.objects.create(number=number, holder=holder, expires_at=soon)


def test_jobs_leave_threads_for_play():
    assert Lane.PLAY.threads >= 2 * grading.SLOTS


def test_a_hard_puzzle_is_rated_once_and_then_remembered(guest_api):
    found = guest_api.post(ANALYSE, {"puzzle": HARD}).json()

    assert (found["rating"], found["techniques"][-1]) == (8.3, "cell_forcing_chain")
    assert not GradingSlot.objects.exists()
    hold("ana", "bia")
    assert guest_api.post(GAMES, {"puzzle": HARD}).json()["rating"] == 8.3


def test_a_hard_hint_gives_its_branches_until_the_board_changes(hard_game):
    bought = hard_game.hint("step")

    assert bought["step"]["technique"] == "cell_forcing_chain"
    assert str(bought["step"]["value"]) == solutions(HARD)[0][bought["step"]["cell"] - 1]
    assert bought["charged"] > 0
    assert any(step["branches"] for step in bought["step"]["steps"])

    moved = hard_game.fill({bought["step"]["cell"]: bought["step"]["value"]}).json()
    [last] = moved["hints"]["step"]["steps"]
    assert len(bought["step"]["steps"]) > 1
    assert (last["placement"], last["branches"]) == (bought["step"]["steps"][-1]["placement"], [])
    assert moved["hints"]["step"]["technique"] == "cell_forcing_chain"


@pytest.mark.parametrize(
    ("action", "body"),
    [("moves", {"moves": [{"cell": 1, "notes": [1]}]}), ("watch", {"viewer": "tab"})],
)
def test_a_client_that_has_the_step_need_not_get_it_again(guest_api, action, body):
    game = Played(guest_api, puzzle=GIVENS)
    step = game.hint("step")["step"]

    assert game.post(action, body | {"omit_step": True}).json()["hints"]["step"] is None
    assert game.post(action, body).json()["hints"]["step"] == step


def test_a_full_site_refuses_hard_work_for_nothing_and_still_does_the_rest(
    hard_game, guest_api, client
):
    hold("ana", "bia")

    for response in [
        hard_game.post("hints", {"kind": "step"}),
        guest_api.post(ANALYSE, {"puzzle": HARD}),
        guest_api.post(GAMES, {"puzzle": HARD}),
    ]:
        assert refusal(response) == (429, "throttled")
        assert response["Retry-After"] == "5"
        assert "Nothing was charged" in response.json()["detail"]
    assert hard_game.get()["hint_cost"] == 0
    page = client.get("/sudoku/import/", {"puzzle": HARD})
    assert (page.status_code, HARD in page.text) == (429, True)
    assert Played(guest_api, puzzle=GIVENS).hint("step")["step"]["technique"] == "full_house"


def test_one_caller_has_one_job_at_a_time():
    hold("ana")

    with pytest.raises(grading.Throttled):
        grading.in_job("ana", abs, -1)
    assert grading.in_job("bia", abs, -1) == 1


def test_a_hint_past_its_deadline_is_refused_for_nothing(hard_game, monkeypatch):
    monkeypatch.setattr(grading, "SECONDS", 0)
    response = hard_game.post("hints", {"kind": "step"})

    assert refusal(response) == (429, "throttled")
    assert "took too long" in response.json()["detail"]
    assert hard_game.get()["hint_cost"] == 0
    assert not GradingSlot.objects.exists()


def test_a_job_that_crashes_is_our_fault(monkeypatch):
    monkeypatch.setattr(process, "run", lambda *_, **__: process.Outcome(process.Ending.CRASHED))
    with pytest.raises(RuntimeError):
        grading.in_job("ana", abs, -1)


def test_the_review_of_a_hard_puzzle_needs_a_slot(hard_game, guest_api):
    hard_game.post("abandon")
    address = f"/sudoku/games/{hard_game.id}/review/"

    steps = guest_api.get(address).context["steps"]
    assert "cell_forcing_chain" in [step["technique"] for step in steps]
    hold("ana", "bia")
    assert guest_api.get(address).status_code == 429


def test_what_needs_nested_chains_is_shown_as_nine_and_a_half_or_more(client):
    cache.set(f"sudoku-grade-{HARD}", Grade(None, []))
    page = client.get("/sudoku/import/", {"puzzle": HARD}, headers={"Accept-Language": "pt-BR"})

    assert "Grau 9,5 ou mais" in page.text


def test_an_import_left_unrated_when_the_scale_ended_at_7_4_claims_no_more():
    with translation.override("en"):
        assert Puzzle(rating_tenths=None).shown_rating == "7.5 or more"


def test_a_hard_preset_with_an_empty_pool_is_served_by_a_job(hard_preset, guest_api, monkeypatch):
    Puzzle.of(GradedPuzzle(HARD, solutions(HARD)[0], 83)).save()
    monkeypatch.setattr(pool, "ENOUGH_VARIETY", 1)
    monkeypatch.setattr(pool, "_rng", random.Random(1))

    game = Played(guest_api, "diabolico").get()
    assert game["givens"] != HARD
    assert game["rating"] * 10 == rate(game["givens"]) == 83
    hold("ana", "bia")
    assert refusal(guest_api.post(GAMES, {"preset": "diabolico"})) == (429, "throttled")


def test_a_search_past_its_deadline_finds_nothing(monkeypatch):
    monkeypatch.setattr(grading, "SECONDS", 0)
    assert pool.find_example(Difficulty(90, 94, 17)) is None


@pytest.fixture
def hard_preset():
    presets = DifficultyPreset.objects.filter(slug="diabolico")
    presets.update(min_rating=Decimal("7.5"), max_rating=Decimal("9.4"))
    return presets.get()


@pytest.fixture
def clock(monkeypatch):
    """Time passes for the pool only when a test says so."""
    clock = SimpleNamespace(now=1.0)
    clock.monotonic = lambda: clock.now
    monkeypatch.setattr(pool, "time", clock)
    monkeypatch.setattr(printing, "time", clock)
    return clock


@pytest.mark.parametrize(
    ("ask", "seconds"),
    [
        (lambda preset: pool.draw(preset.difficulty, for_guest=False), grading.SECONDS),
        (lambda preset: pool.draw_unseen(preset.difficulty), grading.SECONDS),
        (lambda preset: printing.draw_sheet(Owner(), preset, 6), printing.SECONDS),
    ],
)
def test_the_searches_of_one_request_share_a_deadline(
    hard_preset, clock, monkeypatch, ask, seconds
):
    def never_in_time(*_, seconds):
        clock.now += seconds
        return process.Outcome(process.Ending.OUT_OF_TIME)

    Puzzle.of(GradedPuzzle(HARD, solutions(HARD)[0], 83)).save()
    monkeypatch.setattr(process, "run", never_in_time)

    with pytest.raises(grading.OutOfTime):
        ask(hard_preset)
    assert clock.now == 1 + seconds


def test_a_slow_preset_neither_keeps_the_worker_nor_starves_the_others(
    hard_preset, clock, monkeypatch
):
    def generate(difficulty, rng, attempts):
        if difficulty == hard_preset.difficulty:
            clock.now += attempts
            return None
        clock.now += 1 / 16
        return GradedPuzzle(GIVENS, SOLUTION, difficulty.min_rating)

    monkeypatch.setattr(pool, "generate", generate)
    pool.refill()
    offline.top_up()

    assert clock.now - 1 < 40
    stock = [pool.stock_of(preset.difficulty) for preset in DifficultyPreset.objects.all()]
    assert stock == [60, 60, 60, 60, 0]


def test_a_request_for_offline_puzzles_makes_no_hard_one(hard_preset, monkeypatch):
    DifficultyPreset.objects.exclude(pk=hard_preset.pk).delete()
    monkeypatch.setattr(offline, "generate", lambda *_: pytest.fail("generated in the request"))

    assert [level.puzzles for level in offline.deal()] == [[]]
