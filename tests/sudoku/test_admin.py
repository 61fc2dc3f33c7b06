from decimal import Decimal

import pytest
from django.contrib.auth.models import Permission
from django.db import connection

from sudoku.models import DifficultyPreset, Game
from sudoku.services import grading, pool
from tests.sudoku.known import GIVENS, SOLUTION, leaders, stock_pool

PRESETS = "/admin/sudoku/difficultypreset/"
FORM = {
    "slug": "treino",
    "name": "Treino",
    "min_rating": "1.2",
    "max_rating": "1.5",
    "min_givens": 40,
    "base_points": 500,
    "par_seconds": 200,
    "min_seconds": 0,
    "errors_cost": 0,
    "missing_cost": 5,
    "step_cost": 10,
}


def submit(client, url, data):
    return client.post(url, data, format="multipart", follow=True)


def decide(client, action, *games):
    chosen = {"action": action, "_selected_action": [game.id for game in games]}
    chosen["confirmed"] = " ".join(chosen["_selected_action"])
    return submit(client, "/admin/sudoku/game/", chosen)


def test_a_new_preset_is_offered_last_with_a_board_and_a_first_puzzle(staff):
    submit(staff, f"{PRESETS}add/", FORM)

    offered = staff.get("/api/v1/sudoku/presets/").json()["results"]
    assert offered[-1] == FORM | {"min_rating": 1.2, "max_rating": 1.5}
    assert leaders(staff, "sudoku-treino") == []
    assert pool.stock_of(DifficultyPreset.objects.get(slug="treino").difficulty) == 1


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"slug": "daily"}, "is reserved"),
        ({"slug": "Treino"}, "Use lower-case letters."),
        ({"slug": "meu nível"}, "consisting of letters, numbers"),
        ({"base_points": "1.5"}, "Enter a whole number."),
        ({"slug": "facil"}, "already exists"),
        ({"min_rating": "2.0"}, "must not be above the highest"),
        ({"min_rating": "1.25"}, "no more than 1 decimal place"),
        ({"min_rating": "NaN"}, "Enter a number."),
        ({"max_rating": ""}, "This field is required."),
        ({"par_seconds": 0}, "greater than or equal to 1"),
        ({"min_rating": "11.0", "max_rating": "11.5"}, "The ratings are: 1.0; 1.2; 1.5;"),
        ({"min_rating": "4.2", "max_rating": "4.4", "min_givens": 80}, "lower the minimum givens"),
    ],
)
def test_a_preset_is_refused_in_words(staff, change, reason):
    response = submit(staff, f"{PRESETS}add/", FORM | change)

    assert reason in response.text
    assert DifficultyPreset.objects.count() == 5


def test_the_portuguese_for_a_saved_row_suits_a_name_of_either_gender(staff):
    portuguese = {"format": "multipart", "follow": True, "HTTP_ACCEPT_LANGUAGE": "pt-BR"}

    response = staff.post(f"{PRESETS}add/", FORM, **portuguese)

    assert "Treino</a>” (nível de dificuldade)." in response.text


def test_a_range_that_cannot_be_searched_now_keeps_the_form(staff, monkeypatch):
    monkeypatch.setattr(grading, "SLOTS", 0)
    response = submit(staff, f"{PRESETS}add/", FORM | {"min_rating": "7.5", "max_rating": "9.0"})

    assert "Save again in a few seconds" in response.text
    assert 'value="Treino"' in response.text


def test_numbers_are_read_as_a_brazilian_types_them(staff):
    typed = {"base_points": "1.000", "par_seconds": "1.500", "max_rating": "1,5"}

    staff.post(f"{PRESETS}add/", FORM | typed, format="multipart", HTTP_ACCEPT_LANGUAGE="pt-BR")

    saved = DifficultyPreset.objects.values_list(*typed).get(slug="treino")
    assert saved == (1000, 1500, Decimal("1.5"))


def test_the_search_holds_no_lock(staff, monkeypatch):
    depth, depths, generate = len(connection.atomic_blocks), [], pool.generate
    monkeypatch.setattr(
        pool, "generate", lambda *a: depths.append(len(connection.atomic_blocks)) or generate(*a)
    )

    submit(staff, f"{PRESETS}add/", FORM)

    assert depths == [depth]


def test_an_edit_cannot_change_the_slug(staff):
    preset = DifficultyPreset.objects.get(slug="facil")

    submit(staff, f"{PRESETS}{preset.pk}/change/", FORM)

    preset.refresh_from_db()
    assert (preset.slug, preset.name, preset.max_rating) == ("facil", "Treino", Decimal("1.5"))


def test_approving_and_voiding_move_the_boards(start, staff, clock):
    held, honest, still_open = start(), start(), start()
    held.solve()
    clock.shift(300)
    honest.solve()

    response = decide(staff, "approve", held, honest, still_open)
    assert "Games left as they were: 2." in response.text
    assert leaders(staff) == [("jogadora", 3500)]
    assert leaders(staff, "sudoku-facil") == [("jogadora", 2000)]

    decide(staff, "void", held, still_open)
    decide(staff, "approve", held)
    assert (held.get()["ranking"], still_open.get()["ranking"]) == ("void", "ranked")
    assert leaders(staff) == leaders(staff, "sudoku-facil") == [("jogadora", 1500)]


def test_staff_who_may_only_view_games_cannot_approve(game, make_api, make_player):
    viewer = make_player("leitor", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_game"))
    game.solve()

    decide(make_api(viewer), "approve", game)

    assert game.get()["ranking"] == "held"


def test_no_screen_shows_or_changes_an_open_game(game, staff):
    puzzle = Game.objects.get().puzzle_id
    for url in ["game/", f"game/{game.id}/change/", "puzzle/", f"puzzle/{puzzle}/change/"]:
        response = staff.get(f"/admin/sudoku/{url}")
        assert response.status_code == 200
        assert SOLUTION not in response.text
        assert GIVENS not in response.text
    assert staff.get("/admin/sudoku/puzzle/?solution__startswith=1").status_code == 400
    assert staff.get("/admin/sudoku/puzzle/?in_pool__exact=1").status_code == 200
    assert staff.get("/admin/sudoku/game/?preset__id__exact=1").status_code == 200
    assert staff.get(PRESETS).status_code == 200
    for action in ["change", "delete"]:
        assert submit(staff, f"/admin/sudoku/game/{game.id}/{action}/", {}).status_code == 403


def test_staff_can_delete_a_player_who_has_games(game, staff, player):
    submit(staff, f"/admin/accounts/player/{player.pk}/delete/", {"post": "yes"})

    assert not Game.objects.exists()


def test_the_list_of_presets_counts_the_pool_as_a_new_game_would(staff):
    for rating in (10, 12, 13, 15, 23, 23, 34, 36, 44):
        stock_pool(rating=rating)
    DifficultyPreset.objects.filter(slug="dificil").update(min_givens=80)
    listed = staff.get(PRESETS).context["cl"].result_list
    counts = [preset.in_pool for preset in listed]
    assert counts == [pool.stock_of(preset.difficulty) for preset in listed] == [2, 3, 0, 2, 0]
