"""Every route makes few queries, and no more as its lists grow. A new one joins by itself."""

from contextlib import contextmanager
from copy import deepcopy

import pytest
from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.urls import reverse

from extratores.services import reports
from minas.models import Wallet
from minas.services import wallets
from sudoku.services import pool
from tests.conftest import PASSWORD
from tests.contract import schemas
from tests.contract.history import History, spot
from tests.contract.objects import BODIES, QUERIES, RESTORE, restoring
from tests.contract.pages import FORMS_WITHOUT_A_PAGE, GUESTS_PAGES, address_of, page_names
from tests.contract.query_counts import OWN_CEILINGS, READING, WRITING
from tests.contract.schemas import ROOT
from tests.minas.rigging import play
from tests.sudoku.known import ANSWERS, Played, stock_pool

LENGTHS = [2, 8]
ENDING_A_SUDOKU = "POST sudoku/games/{id}/moves/ that solve it"


@pytest.fixture
def history(player, make_api, make_player, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    return History(player, make_api, make_player)


@contextmanager
def undone(history):
    """Each request finds the same rows, cookies and caches."""
    remembered, cookies = dict(vars(history)), deepcopy(history.api.cookies)
    ContentType.objects.clear_cache()
    reports.recent.clear()
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    history.__dict__, history.api.cookies = remembered, cookies


def count_queries(send, url, *arguments, **options):
    statements = []

    def note(execute, sql, *rest):
        statements.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        answer = send(url, *arguments, **options)
        body = answer.getvalue()
    is_form = answer.status_code == 302 and answer.request["REQUEST_METHOD"] == "POST"
    assert answer.status_code < 300 or is_form, (url, answer.status_code, body)
    # Inside a test's transaction, savepoints stand in for BEGIN and COMMIT.
    return sum("SAVEPOINT" not in sql for sql in statements)


def ceiling_of(route):
    is_write = route in FORMS_WITHOUT_A_PAGE or route.startswith(("POST ", "PATCH ", "DELETE "))
    return OWN_CEILINGS.get(route, WRITING if is_write else READING)


def assert_few(history, routes, count):
    counted = {route: [] for route in routes}
    for length in LENGTHS:
        history.lengthen(length)
        for route, counts in counted.items():
            with undone(history):
                counts.append(count(history, route))
    grown = {route: (short, long) for route, (short, long) in counted.items() if long > short}
    over = {route: counts for route, counts in counted.items() if max(counts) > ceiling_of(route)}
    assert grown == {}
    assert over == {}


def prepare(history, route):
    """Bring about the state in which the route does its work."""
    player = history.player
    if route.startswith("POST minas/rounds/{id}/"):
        history.round = play(player, [1], end=None).pk
    elif route == "POST minas/wallet/restore/":
        balance = Wallet.objects.get(player=player).balance
        wallets.adjust_balance(player=player, amount=-balance, reason="test")
    elif "sudoku/games/" in route:
        stock_pool(2)
        history.game = Played(history.api).id
        if route.endswith("/resume/"):
            history.post(f"sudoku/games/{history.game}/pause/", {})


def body_of(history, route):
    """Where a body holds a list, it is as long as the history."""
    deposits = [deposit._asdict() for deposit in history.deposits]
    rows = "".join(f"{','.join(map(str, deposit))}\n" for deposit in history.deposits)
    placements = [spot(number, 40) for number in range(history.length)]
    route_of_map = f"{ROOT}extratores/maps/{history.map}/"
    if route == "POST extratores/maps/import/":
        exported = history.api.get(f"{route_of_map}export/").getvalue()
        return {"file": SimpleUploadedFile("map.json", exported)}
    if route == RESTORE:
        return restoring(history.plan)
    own = {
        "PATCH extratores/maps/{id}/": {"deposits": deposits},
        "PATCH me/": {"on_leaderboards": False},
        "POST accounts/": {"username": "novata", "password": PASSWORD},
        "POST clubs/join/": {"invite": history.invite},
        "POST extratores/maps/": BODIES["POST extratores/maps/"] | {"deposits": deposits},
        "POST extratores/maps/{id}/deposits/": {
            "file": SimpleUploadedFile("a.csv", f"x,y,width,height,metal\n{rows}".encode())
        },
        "POST extratores/maps/{id}/optimise/": {"extractors": {"armmex": 1}, "plan": history.plan},
        "POST extratores/plans/": {"map": history.map, "name": "Novo", "placements": placements},
        "POST extratores/plans/{plan_id}/placements/batch/": {"placements": placements},
        "POST me/close/": {"password": PASSWORD},
        "POST sudoku/games/": {"preset": "facil"},
        "POST sudoku/games/{id}/moves/": {"moves": [{"cell": 1, "value": 1}] * history.length},
        "POST tokens/": {"username": history.username, "password": PASSWORD},
        ENDING_A_SUDOKU: {"moves": [{"cell": c, "value": v} for c, v in ANSWERS.items()]},
    }
    return (BODIES | QUERIES | own).get(route, {})


def count_operation(history, route):
    method, path, *_ = route.split()
    prepare(history, route)
    url, body = ROOT + path.format(**history.path_parameters(path)), body_of(history, route)
    options = {"format": "multipart"} if "file" in body else {}
    return count_queries(getattr(history.api, method.lower()), url, body, **options)


def test_the_api(history):
    routes = [*schemas.operations(schemas.current()), ENDING_A_SUDOKU]
    assert_few(history, routes, count_operation)


def count_page(history, name):
    client = history.make_api() if name in GUESTS_PAGES else history.api
    url = address_of(history, name)
    if name in FORMS_WITHOUT_A_PAGE:
        return count_queries(client.post, url, FORMS_WITHOUT_A_PAGE[name], format="multipart")
    redirects = name in {"account_reset_password_from_key", "favicon"}
    return count_queries(client.get, url, follow=redirects)


def test_the_pages(history):
    assert_few(history, page_names(), count_page)


def test_the_admin(history, make_api, make_player):
    staff = make_api(make_player("equipe", is_staff=True, is_superuser=True))
    models = {f"{m._meta.app_label}_{m._meta.model_name}": m for m in admin.site._registry}
    names = [f"{model}_{page}" for model in models for page in ("changelist", "change")]

    def count(history, name):
        model, _, page = name.rpartition("_")
        if page != "change":
            return count_queries(staff.get, reverse(f"admin:{name}"))
        longest = {
            "accounts_player": history.player.pk,
            "extratores_map": history.map,
            "extratores_plan": history.plan,
            "minas_round": history.ended_round,
            "minas_wallet": history.player.wallet.pk,
            "sudoku_game": history.ended_game,
        }
        key = longest.get(model) or models[model].objects.earliest("pk").pk
        return count_queries(staff.get, reverse(f"admin:{name}", args=[key]))

    assert_few(history, ["index", *names], count)
