"""Every operation has a summary, and works when sent as the schema shows it."""

import json
from urllib.parse import urlencode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from site_config.accounts.models import Player
from site_config.api.accounts.views import EXAMPLE_ACCOUNT
from site_config.api.examples import PLACEHOLDER
from sudoku.services import pool
from tests.contract import schemas
from tests.contract.history import History
from tests.contract.test_queries import prepare, undone

OPERATIONS = schemas.operations(schemas.current())
# These start a process each.
JOB_ENDINGS = ("/import/", "/optimise/", "/report/", "/fairness/", "/opening/")
JOBS = [route for route in OPERATIONS if route.endswith(JOB_ENDINGS)]


def test_every_operation_has_a_summary_of_one_line():
    summaries = {route: operation.get("summary", "") for route, operation in OPERATIONS.items()}

    assert [route for route, summary in summaries.items() if not 0 < len(summary) <= 100] == []
    assert summaries["POST minas/rounds/"] == "Take the stake and draw the mines"


def test_every_body_and_required_query_has_an_example():
    def needing_one(operation):
        yield from operation.get("requestBody", {}).get("content", {}).values()
        for parameter in operation.get("parameters", []):
            if parameter["in"] == "query" and parameter.get("required"):
                yield parameter

    assert [
        route
        for route, operation in OPERATIONS.items()
        if any("example" not in part for part in needing_one(operation))
    ] == []


def send_example(history, route):
    method, path = route.split()
    operation = OPERATIONS[route]

    def filled(example):
        text = json.dumps(example)
        return json.loads(PLACEHOLDER.sub(lambda found: str(getattr(history, found[1])), text))

    def given(place):
        here = [each for each in operation.get("parameters", []) if each["in"] == place]
        return filled({each["name"]: each["example"] for each in here if "example" in each})

    path = path.format(**history.path_parameters(path) | given("path"))
    url = f"{schemas.ROOT}{path}?{urlencode(given('query'), doseq=True)}"
    send = getattr(history.api, method.lower())
    for content in operation.get("requestBody", {}).get("content", {}).values():
        body = filled(content["example"])
        if "file" in body:
            body["file"] = SimpleUploadedFile("example", body["file"].encode())
        return send(url, body, format="multipart" if "file" in body else "json")
    return send(url)


@pytest.mark.parametrize(
    "routes",
    [
        pytest.param([route for route in OPERATIONS if route not in JOBS], id="in process"),
        pytest.param(JOBS, id="jobs", marks=pytest.mark.slow),
    ],
)
def test_every_example_works(routes, player, make_api, make_player, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    history = History(player, make_api, make_player)
    history.lengthen(1)
    refused = {}
    for route in routes:
        with undone(history):
            prepare(history, route)
            if route in {"POST tokens/", "POST me/close/"}:
                send_example(history, "POST accounts/")
                history.api = make_api(Player.objects.get(username=EXAMPLE_ACCOUNT["username"]))
            answer = send_example(history, route)
            answered = answer.getvalue()
            if answer.status_code >= 300:
                refused[route] = answered
    assert refused == {}


def test_the_example_of_a_move_works_on_the_example_of_a_game(player, make_api, make_player):
    history = History(player, make_api, make_player)
    history.game = send_example(history, "POST sudoku/games/").json()["id"]

    assert send_example(history, "POST sudoku/games/{id}/moves/").status_code == 200
