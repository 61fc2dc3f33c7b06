"""Every list and map that the schema lets a caller send is counted before its items are read."""

import json
from functools import reduce
from operator import getitem
from uuid import uuid4

import pytest

from site_config.api.parsers import ObjectParser
from tests.contract.objects import BODIES, QUERIES
from tests.contract.schemas import ROOT, current, operations

TOO_MANY = 20_001
SMALL_BYTES = 4000
OPERATIONS = operations(current())


def collections_in(schema, path=()):
    """The path to each array, and to each object with free keys. 0 steps into an array."""
    if "$ref" in schema:
        schema = current()["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for part in [*schema.get("allOf", []), *schema.get("oneOf", [])]:
        yield from collections_in(part, path)
    for name, field in schema.get("properties", {}).items():
        yield from collections_in(field, (*path, name))
    if schema.get("type") == "array":
        yield path, list
        yield from collections_in(schema["items"], (*path, 0))
    elif "additionalProperties" in schema:
        yield path, dict


def body_schema(operation, media_type="application/json"):
    return operation.get("requestBody", {}).get("content", {}).get(media_type, {}).get("schema", {})


COLLECTIONS = [
    pytest.param(route, path, kind, id=f"{route} {'.'.join(map(str, path))}")
    for route, operation in OPERATIONS.items()
    for path, kind in collections_in(body_schema(operation))
]


def address(route, objects):
    path = route.split()[1]
    return ROOT + path.format(**objects.path_parameters(path))


def send(api, objects, route, body):
    url, key = address(route, objects), {"Idempotency-Key": uuid4().hex}
    return api.generic(route.split()[0], url, json.dumps(body), "application/json", headers=key)


def holding(path, value):
    return reduce(lambda inner, step: {step: inner} if step else [inner], reversed(path), value)


def test_the_schema_leads_to_nested_lists_and_to_maps():
    found = {case.values[1] for case in COLLECTIONS}
    assert found >= {("moves", 0, "notes"), ("deposits",), ("placements",), ("extractors",)}


@pytest.mark.parametrize(("route", "path", "kind"), COLLECTIONS)
def test_the_items_of_an_oversized_list_are_never_visited(
    api, objects, monkeypatch, route, path, kind
):
    visits, parse = [], ObjectParser.parse

    class Watched(kind):
        def __iter__(self):
            visits.append("walked")
            return super().__iter__()

        def __getitem__(self, key):
            visits.append(key)
            return super().__getitem__(key)

        def items(self):
            visits.append("walked")
            return super().items()

    def parse_and_watch(*arguments):
        data = parse(*arguments)
        parent = reduce(getitem, path[:-1], data)
        parent[path[-1]] = Watched(parent[path[-1]])
        return data

    address(route, objects)
    monkeypatch.setattr(ObjectParser, "parse", parse_and_watch)
    many = [0] * TOO_MANY if kind is list else dict.fromkeys(map(str, range(TOO_MANY)), 0)

    answer = send(api, objects, route, BODIES.get(route, {}) | holding(path, many))

    assert (answer.status_code, visits) == (400, [])
    assert path[0] in answer.json()["errors"]
    assert len(answer.content) < SMALL_BYTES


@pytest.mark.parametrize(
    "route",
    [
        route
        for route, operation in OPERATIONS.items()
        if any(collections_in(body_schema(operation, "multipart/form-data")))
    ],
)
@pytest.mark.parametrize("count", [1000, 1001])
def test_a_long_list_in_a_form_gets_a_small_error(api, objects, route, count):
    lists = collections_in(body_schema(OPERATIONS[route], "multipart/form-data"))
    form = {path[0]: ["x"] * count for path, _kind in lists}
    answer = api.post(address(route, objects), form, format="multipart")
    assert answer.status_code == 400
    assert len(answer.content) < SMALL_BYTES


def test_a_long_list_in_any_query_parameter_is_not_echoed(api, objects):
    for route, operation in OPERATIONS.items():
        names = [each["name"] for each in operation.get("parameters", []) if each["in"] == "query"]
        for name in names if route.startswith("GET") else []:
            for many in (["1"] * 900, ["1"] * 1001, ",".join(["x"] * 5000), ",".join(["1"] * 5000)):
                answer = api.get(address(route, objects), QUERIES.get(route, {}) | {name: many})
                assert answer.status_code in {200, 400}, (route, name)
                assert answer.status_code == 200 or len(answer.content) < SMALL_BYTES, (route, name)


def test_a_full_list_of_wrong_items_and_unknown_keys_gets_a_small_error(api, objects):
    unknown = dict.fromkeys(map(str, range(TOO_MANY)), 0)
    body = unknown | {"moves": [{"notes": [0] * 9}] * 500}
    answer = send(api, objects, "POST sudoku/games/{id}/moves/", body)
    assert {field: len(texts) for field, texts in answer.json()["errors"].items()} == {"moves": 20}
