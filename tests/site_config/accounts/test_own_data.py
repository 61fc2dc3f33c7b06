from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from extratores.models import Map, Plan
from minas.models import Round
from minas.services import rounds
from site_config.accounts import services, tokens
from site_config.accounts.models import Player, Token
from site_config.accounts.names import name_look
from site_config.accounts.owners import Owner
from sudoku.models import DifficultyPreset, Game, Puzzle
from tests.conftest import PASSWORD
from tests.minas.rigging import play

ME = "/api/v1/me/"


def with_token(player, **options):
    _token, secret = tokens.issue_token(player=player, name="", **options)
    return Client(headers={"Authorization": f"Bearer {secret}"})


@pytest.mark.parametrize("name", ["P\u0430ulo", "PauIo", "pau10", "Pau\u3164lo", "\u03a1aulo"])
def test_a_look_alike_can_neither_register_nor_sign_in(make_player, client, name):
    make_player("Paulo")
    with pytest.raises(ValidationError, match="username"):
        services.draft_player(username=name, password=PASSWORD)
    with pytest.raises(IntegrityError):
        make_player(name)
    assert not client.login(username=name, password=PASSWORD)
    assert client.login(username="PAULO", password=PASSWORD)


def test_ordinary_and_numbered_names_stay_apart():
    names = ["João", "Joao", "Leila", "Lelia", "Marina", "Marnia", "Graça", "Graca", "jogador1"]
    names += ["jogador10", *(f"p{number}" for number in range(100))]
    names += ["Iara", "Lara", "MARIA", "Marla", "DALILA", "DALLIA"]
    assert len({name_look(name) for name in names}) == 116


@pytest.mark.parametrize(
    ("taken", "name"),
    [("MARIA", "MARlA"), ("Iara", "lara"), ("Igor", "\u0456gor"), ("maria", "M\u0410RIA")],
)
def test_a_look_alike_is_refused_in_any_case(make_player, taken, name):
    make_player(taken)
    with pytest.raises(ValidationError, match="username"):
        services.draft_player(username=name, password=PASSWORD)


@pytest.mark.parametrize("fields", [None, ["is_active"]])
def test_an_unban_revives_no_session_or_token(player, api, make_api, fields):
    script = with_token(player)
    for player.is_active in (False, True):
        player.save(update_fields=fields)
    assert (api.get(ME).status_code, script.get(ME).status_code) == (401, 401)
    assert make_api(Player.objects.get(pk=player.pk)).get(ME).status_code == 200


def test_a_read_only_token_reads_and_notes_its_use_once(player):
    script = with_token(player, read_only=True)
    assert script.get(ME).status_code == 200
    first_use = Token.objects.get().last_used_at
    for answer in (script.patch(ME), script.post("/api/v1/minas/rounds/")):
        assert (answer.status_code, answer.json()["code"]) == (403, "read_only_token")
    assert first_use is not None
    assert Token.objects.get().last_used_at == first_use


def test_opting_out_shows_in_the_api_and_on_the_boards(api):
    assert (
        api.patch(ME, {"on_leaderboards": False}, format="json").json()["on_leaderboards"] is False
    )
    assert "stay off the leaderboards" in api.get("/leaderboards/", follow=True).text
    api.post("/accounts/leaderboards/", {"shown": "yes"}, format="multipart")
    assert api.get(ME).json()["on_leaderboards"] is True


def test_the_export_hides_what_is_still_in_play(player, api):
    round_ = rounds.start(owner=Owner(player=player), stake=10, mines=3)
    puzzle = Puzzle.objects.create(givens="10" * 40 + "0", solution="7" * 81, given_count=40)
    scoring = dict.fromkeys(
        ["base_points", "par_seconds", "min_seconds", "errors_cost", "missing_cost", "step_cost"], 1
    )
    preset = DifficultyPreset.objects.earliest("pk")
    Game.objects.create(
        player=player, preset=preset, puzzle=puzzle, board=puzzle.givens, status="paused", **scoring
    )
    answer = api.get(f"{ME}export/")
    for secret in (round_.server_seed, player.password, puzzle.givens, puzzle.solution):
        assert secret not in answer.text
    games = answer.json()["games"]
    assert games["minas"]["rounds"][0]["layout"] is None
    assert games["sudoku"]["games"][0]["status"] == "paused"
    rounds.abandon(owner=Owner(player=player), round_id=round_.pk)
    assert round_.server_seed in api.get("/accounts/export/").text


@pytest.mark.django_db(transaction=True)
def test_a_round_played_during_an_export_is_wholly_left_out(player, api):
    def play_elsewhere():
        try:
            play(player)
        finally:
            connection.close()

    def play_before_the_ledger_is_read(execute, sql, *arguments):
        if "minas_ledgerentry" in sql:
            pool.submit(play_elsewhere).result(timeout=15)
        return execute(sql, *arguments)

    with ThreadPoolExecutor() as pool, connection.execute_wrapper(play_before_the_ledger_is_read):
        share = api.get(f"{ME}export/").json()["games"]["minas"]

    assert (share["rounds"], len(share["ledger"]), Round.objects.count()) == ([], 1, 1)


def test_closing_needs_the_password_and_deletes_the_data(player, api):
    rounds.start(owner=Owner(player=player), stake=10, mines=3)
    assert api.post(f"{ME}close/", {"password": "wrong"}, format="json").status_code == 400
    assert api.post(f"{ME}close/", {"password": PASSWORD}, format="json").status_code == 204
    assert (Player.objects.count(), Round.objects.count()) == (0, 0)


def test_the_last_superuser_cannot_close(make_player, client):
    first, last = (make_player(name, is_superuser=True) for name in ("ana", "bia"))
    for player, status in ((first, 302), (last, 200)):
        client.force_login(player)
        assert client.post("/accounts/close/", {"oldpassword": PASSWORD}).status_code == status
    assert Player.objects.get().username == "bia"


def test_the_export_makes_as_many_queries_for_one_round_as_for_five(player, api, settings):
    # A rate's first use in its window takes more queries than the later ones.
    settings.RATE_LIMITS_ON = False
    owner, counts = Owner(player=player), set()
    for _ in range(5):
        rounds.abandon(owner=owner, round_id=rounds.start(owner=owner, stake=10, mines=3).pk)
        with CaptureQueriesContext(connection) as queries:
            assert api.get(f"{ME}export/").status_code == 200
        counts.add(len(queries))
    assert len(counts) == 1


def test_ones_own_maps_and_plans_are_exported_and_closed_and_nobody_elses(player, api, make_player):
    public, own = (
        Map.objects.create(name="Ilha", width=64, height=64, surface_metal=1, owner=owner)
        for owner in (None, player)
    )
    kept = Plan.objects.create(player=make_player("bia"), map=public, name="dela")
    for map_ in (public, own):
        Plan.objects.create(player=player, map=map_, name="meu")
    share = api.get(f"{ME}export/").json()["games"]["extratores"]
    assert [plan["name"] for plan in share["plans"]] == ["meu", "meu"]
    assert [map_["id"] for map_ in share["maps"]] == [str(own.pk)]
    services.close_account(player)
    assert Plan.objects.get() == kept
    assert not Map.objects.filter(pk=own.pk).exists()
