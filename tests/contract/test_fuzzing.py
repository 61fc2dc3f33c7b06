"""Generated and hostile requests to every route of a real server."""

import json
from contextlib import contextmanager
from urllib.parse import quote, urlencode

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.contract import schemas
from tests.contract.objects import BODIES, QUERIES, Objects
from tests.contract.schemas import ROOT
from tests.servers import ready_site

ROUTES = schemas.operations(schemas.current())
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
HUGE = "9" * 40
HOSTILE_JSON = [
    r'"a\u0000b"',
    r'"a\ud800b"',
    HUGE,
    f"-{HUGE}",
    "9" * 5000,
    "[" * 30 + "]" * 30,
    "[" * 20_000 + "]" * 20_000,
]
HOSTILE_IN_URLS = ["a%00b", "a%ED%A0%80b", HUGE, f"-{HUGE}", quote("[" * 300)]
HOSTILE_IN_HEADERS = ["9" * 5000, "a\tb"]
HOSTILE_FILES = [b"", b"a\x00b", b"\xff\xfe\x00\xd8", *map(str.encode, HOSTILE_JSON)]
MARK = "<hostile>"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ready_site(tmp_path_factory.mktemp("site"), TABULEIRO_RATE_LIMITS="off") as site:
        yield site


@pytest.fixture(scope="module")
def session(site):
    with requests.Session() as session:
        session.trust_env = False
        session.headers.update(site.sign_up("jogadora"))
        # The server drops a connection whose body it left unread, racing the next request.
        session.headers["Connection"] = "close"
        yield session


@contextmanager
def fresh_objects(site, session):
    def post(route, body):
        return session.post(site.url + ROOT + route, json=body, timeout=60)

    objects = Objects(post, "jogadora")
    try:
        yield objects
    finally:
        objects.end_play()
        # A generated request may have hidden the profile.
        session.patch(f"{site.url}{ROOT}me/", json={"on_leaderboards": True}, timeout=60)
        for active in session.get(f"{site.url}{ROOT}minas/rounds/?status=active").json()["results"]:
            post(f"minas/rounds/{active['id']}/abandon/", {})


@pytest.fixture(scope="module")
def served_schema(site, session):
    return schemathesis.openapi.from_file(session.get(f"{site.url}/api/schema/", timeout=60).text)


@pytest.mark.parametrize("route", ROUTES)
def test_generated_requests_get_answers_on_the_schema(route, site, session, served_schema):
    method, path = route.split()
    operation = served_schema[ROOT + path][method]
    statuses = set()

    def send(case):
        case.path_parameters = ids
        # The schema's two ways to sign in would be filled with made-up values.
        case.cookies = {}
        case.headers.pop("Authorization", None)
        answer = case.call(base_url=site.url, session=session, headers=dict(session.headers))
        case.validate_response(answer, checks=CHECKS)
        statuses.add(answer.status_code)

    @settings(max_examples=5, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy())
    def send_generated(case):
        send(case)

    with fresh_objects(site, session) as objects:
        ids = objects.path_parameters(path)
        if route in BODIES:
            send(operation.Case(body=BODIES[route], media_type="application/json"))
        if route == "POST clubs/join/":
            club = session.get(f"{site.url}{ROOT}clubs/{objects.club}/", timeout=60).json()
            send(operation.Case(body={"invite": club["invite"]}, media_type="application/json"))
        if route in QUERIES:
            send(operation.Case(query=QUERIES[route]))
        send_generated()
    # A made-up password is a 401, and the map has no heights.
    if route not in {"POST tokens/", "GET extratores/maps/{id}/relief/"}:
        assert statuses - {401, 404}


def marked(value):
    """Copies of a JSON value, each with another of its parts replaced by the mark."""
    yield MARK
    if isinstance(value, dict):
        yield from (value | {key: copy} for key in value for copy in marked(value[key]))
    elif isinstance(value, list):
        yield from ([copy] for copy in marked(value[0]))


def hostile_requests(route, ids):
    """Each is an address, and the other arguments of `requests.request`."""
    operation, path = ROUTES[route], route.split()[1]
    url, body, query = path.format(**ids), BODIES.get(route, {}), QUERIES.get(route, {})
    parameters = operation.get("parameters", [])
    content = operation.get("requestBody", {}).get("content", {})
    for text in HOSTILE_IN_URLS:
        for name in ids:
            yield path.format(**ids | {name: text}), {"json": body}
        for name in (each["name"] for each in parameters if each["in"] == "query"):
            others = urlencode({key: value for key, value in query.items() if key != name})
            yield f"{url}?{others}&{name}={text}", {}
    for text in HOSTILE_IN_HEADERS:
        headers = [{each["name"]: text} for each in parameters if each["in"] == "header"]
        if {"token": []} in operation.get("security", []):
            headers.append({"Authorization": f"Bearer {text}"})
        yield from ((url, {"params": query, "json": body, "headers": each}) for each in headers)
    if "application/json" in content:
        name = content["application/json"]["schema"]["$ref"].rpartition("/")[2]
        fields = schemas.current()["components"]["schemas"][name]["properties"]
        for shape in [*marked(body), *(body | {key: MARK} for key in fields if key not in body)]:
            for text in HOSTILE_JSON:
                data = json.dumps(shape).replace(f'"{MARK}"', text)
                yield url, {"data": data, "headers": {"Content-Type": "application/json"}}
    if "multipart/form-data" in content:
        yield from ((url, {"files": {"file": ("a.json", each)}}) for each in HOSTILE_FILES)


@pytest.mark.parametrize("route", ROUTES)
def test_hostile_values_are_refused_wherever_they_stand(route, site, session):
    method, path = route.split()
    not_refused = []
    with fresh_objects(site, session) as objects:
        hostile = list(hostile_requests(route, objects.path_parameters(path)))
        for url, options in hostile:
            answer = session.request(method, site.url + ROOT + url, timeout=60, **options)
            # HTTP asks for the whole answer when a tag does not match, however odd the tag is.
            is_tag = "If-None-Match" in options.get("headers", {})
            if answer.status_code not in ([200] if is_tag else range(400, 500)):
                not_refused.append((answer.status_code, url[:120], str(options)[:120]))
    assert hostile
    assert not_refused == []
