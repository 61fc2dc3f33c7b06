import pytest

from tests.contract import schemas
from tests.contract.compatibility import breaking_changes

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}


def test_the_api_keeps_every_promise_of_the_kept_schema():
    assert breaking_changes(schemas.kept(), schemas.current()) == []


def thing(required=(), **fields):
    return {"type": "object", "properties": fields, "required": list(required)}


def api(body=TEXT, answer=TEXT, parameters=(), path="a/", method="post", status="200"):
    def content(name):
        reference = {"allOf": [{"$ref": f"#/components/schemas/{name}"}]}
        return {"content": {"application/json": {"schema": reference}}}

    operation = {
        "parameters": [{"in": "query", "schema": TEXT} | each for each in parameters],
        "requestBody": content("Body"),
        "responses": {status: content("Answer")},
    }
    components = {"schemas": {"Body": body, "Answer": answer}}
    return {"paths": {path: {method: operation}}, "components": components}


@pytest.mark.parametrize(
    ("changed", "expected"),
    [
        ({"path": "b/"}, ": removed"),
        ({"method": "put"}, ": removed"),
        ({"status": "201"}, " 200: removed"),
        ({"parameters": []}, " parameters.query.q: removed"),
        ({"parameters": [{"name": "q", "required": True}]}, " parameters.query.q: newly required"),
    ],
)
def test_a_route_may_lose_nothing(changed, expected):
    usual = {"parameters": [{"name": "q"}]}
    assert breaking_changes(api(**usual), api(**usual | changed)) == [f"POST a/{expected}"]


@pytest.mark.parametrize(
    ("part", "before", "after", "expected"),
    [
        ("body", thing(x=TEXT), thing(), "body.x: removed"),
        ("body", thing(x=TEXT), thing(x=NUMBER), "body.x: type changed"),
        ("body", thing(), thing("x", x=TEXT), "body.x: newly required"),
        ("body", {"enum": [1, 2]}, {"enum": [1]}, "body: choice 2 removed"),
        ("body", {}, {"enum": [1]}, "body: narrowed by enum"),
        ("body", {"maximum": 9}, {"maximum": 8}, "body: narrowed by maximum"),
        ("body", {"minItems": 1}, {"minItems": 2}, "body: narrowed by minItems"),
        ("body", {}, {"maxLength": 8}, "body: narrowed by maxLength"),
        ("body", {}, {"pattern": "a"}, "body: narrowed by pattern"),
        ("body", {"nullable": True}, {}, "body: no longer takes null"),
        ("body", {"oneOf": [TEXT, NUMBER]}, {"oneOf": [TEXT]}, "body: one of its forms changed"),
        ("answer", thing("x", x=TEXT), thing(), "200.x: removed"),
        ("answer", thing("x", x=TEXT), thing(x=TEXT), "200.x: no longer promised"),
        ("answer", {"items": TEXT}, {"items": NUMBER}, "200[]: type changed"),
        ("answer", {}, {"nullable": True}, "200: may now be null"),
    ],
)
def test_a_breaking_change_to_a_value_is_named(part, before, after, expected):
    assert breaking_changes(api(**{part: before}), api(**{part: after})) == [f"POST a/ {expected}"]


def test_additions_and_wider_requests_pass():
    old = api(thing("x", x={"maximum": 8}, y={"enum": [1]}), thing(x=TEXT))
    new = api(
        thing(x={"maximum": 9, "nullable": True}, y={"enum": [1, 2]}, z=TEXT),
        thing("xy", x=TEXT, y=TEXT),
        [{"name": "q"}],
    )
    new["paths"] |= api(path="b/")["paths"]
    assert breaking_changes(old, new) == []
