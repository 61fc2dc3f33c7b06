import random
from datetime import timedelta

import pytest

from site_config.accounts.owners import Owner
from sudoku.models import Exercise, Game, Puzzle, StockedExercise
from sudoku.rules.grader import next_step
from sudoku.rules.step_records import bare_record
from sudoku.rules.training.families import Family
from sudoku.services import games
from sudoku.services.trainer import exercises, progress, stock

EXERCISES = "/api/v1/sudoku/exercises/"


def pose(client, topic):
    answer = client.post(EXERCISES, {"technique": topic})
    assert answer.status_code == 201, answer.text
    return answer.json()


def right_answer(exercise):
    step = next_step(Exercise.objects.get(pk=exercise["id"]).situation.state)
    marks = [{"cell": cell + 1, "value": v} for cell, v in step.removals or [step.placement]]
    return {"placement": marks[0]} if step.placement else {"removals": marks}


def send(client, exercise, body):
    return client.post(f"{EXERCISES}{exercise['id']}/answer/", body)


def test_the_techniques_are_listed_by_family(guest_api):
    listed = guest_api.get("/api/v1/sudoku/techniques/").json()
    assert listed["next"] is None
    assert listed["results"][0] == {
        "slug": "full_house",
        "name": "Last empty cell",
        "english_name": "Full house",
        "family": "singles",
        "rating": 1.0,
        "practisable": True,
    }
    assert list(dict.fromkeys(each["family"] for each in listed["results"])) == list(Family)


@pytest.mark.parametrize("technique", ["naked_single", "xy_wing"])
def test_a_guest_answers_an_exercise_on_a_new_site(guest_api, technique):
    exercise = pose(guest_api, technique)
    body = right_answer(exercise)

    marked = send(guest_api, exercise, body).json()

    assert exercise["asks_for"] in body
    assert (marked["correct"], marked["step"]["technique"]) == (True, technique)
    shown = enumerate(marked["step"]["candidates"], 1)
    assert {str(n): list(map(int, text)) for n, text in shown if text} == exercise["candidates"]
    assert not Puzzle.objects.exists()


def test_a_miss_shows_an_instance_and_only_the_first_answer_counts(api, player):
    exercise = pose(api, "fish")
    filled = next(n for n, digit in enumerate(exercise["board"], 1) if digit != "0")
    wrong = [{"cell": filled, "value": 1}]

    missed = send(api, exercise, {"removals": wrong}).json()
    copied = send(api, exercise, {"removals": missed["step"]["removals"]}).json()

    assert (missed["correct"], missed["unproven"], copied["correct"]) == (False, wrong, True)
    assert progress.by_family(Owner(player=player))[Family.FISH] == (0, 1)


@pytest.mark.parametrize(
    ("topic", "words"),
    [("x_cycle", "its family, `chains`"), ("luck", "Must be one of: full_house")],
)
def test_a_topic_without_exercises_is_refused_with_a_way_on(api, topic, words):
    assert words in api.post(EXERCISES, {"technique": topic}).json()["errors"]["technique"][0]


def test_a_bad_answer_and_a_strangers_change_nothing(api, stranger_api):
    exercise = pose(api, "pointing")
    mark = {"cell": 1, "value": 1}
    for body in ({}, {"removals": [mark], "placement": mark}, {"placement": mark | {"cell": 82}}):
        assert send(api, exercise, body).status_code == 400
    assert send(stranger_api, exercise, {"removals": []}).status_code == 404
    assert Exercise.objects.get().is_correct is None


def test_a_guests_record_follows_them_into_an_account_and_its_export(guest_api, api, player):
    exercise = pose(guest_api, "pointing")
    send(guest_api, exercise, right_answer(exercise))
    assert "Right: 1 of 1" in guest_api.get("/sudoku/trainer/").text

    games.adopt_guest(Exercise.objects.get().guest_id, player)

    assert ("intersections", "Intersections", (1, 1)) in (
        api.get("/sudoku/profile/").context["training"]
    )
    assert exercise["id"] in api.get("/api/v1/me/export/").getvalue().decode()


def test_the_stock_fills_and_is_used_up_but_for_the_last_few(db, monkeypatch):
    monkeypatch.setattr(stock, "_rng", random.Random(1))
    monkeypatch.setattr(stock, "SEED", {"naked_single": stock.SEED["naked_single"]})
    monkeypatch.setattr(stock, "STOCK_SIZE", 3)
    monkeypatch.setattr(stock, "KEPT", 2)

    stock.refill()
    stock.refill()
    assert StockedExercise.objects.count() == 3

    boards = {exercises.prepare("naked_single").position for _ in range(5)}
    assert (len(boards), StockedExercise.objects.count()) == (5, 2)


def test_only_unanswered_exercises_are_forgotten(api, clock):
    answered, _left = pose(api, "pointing"), pose(api, "pointing")
    send(api, answered, {"removals": []})
    clock.shift(timedelta(days=8))
    exercises.forget_unanswered()
    assert [str(each.pk) for each in Exercise.objects.all()] == [answered["id"]]


def test_the_profile_suggests_what_was_bought(api, start):
    game, older, other = start(), start(), start()
    for _ in range(2):
        technique = api.post(f"/api/v1/sudoku/games/{game.id}/hints/", {"kind": "step"}).json()[
            "step"
        ]["technique"]
    last_step = {"steps": [bare_record("x_wing", "0" * 81, None)]}
    Game.objects.filter(pk=older.id).update(step_hint=last_step)
    Game.objects.filter(pk=other.id).update(
        steps_bought={"x_cycle": 2, "nishio": 1, "wrong_digit": 9}
    )

    page = api.get("/sudoku/profile/")

    assert [(slug, count) for slug, _, count in page.context["suggestions"]] == [
        ("chains", 3),
        (technique, 1),
        ("x_wing", 1),
    ]
    assert "/sudoku/trainer/?practise=chains" in page.text


def test_the_page_of_a_topic(client, db):
    assert client.get("/sudoku/trainer/?practise=x_cycle").status_code == 404
    lessons = client.get("/sudoku/trainer/?practise=intersections").context["setup"]["lessons"]
    assert list(lessons) == ["pointing", "claiming"]


def test_a_family_seldom_brings_a_technique_with_few_positions(monkeypatch):
    monkeypatch.setattr(exercises, "_rng", random.Random(1))
    monkeypatch.setattr(stock, "SEED", {"x_chain": [""], "forcing_chain": [""] * 9})
    monkeypatch.setattr(stock, "draw", str)

    drawn = [exercises.prepare("chains").technique for _ in range(200)]

    assert 0 < drawn.count("x_chain") < 40
