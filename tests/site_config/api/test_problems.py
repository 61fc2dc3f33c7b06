import pytest

ROUNDS = "/api/v1/minas/rounds/"


def assert_problem(answer, status, code, detail=""):
    assert answer["Content-Type"] == "application/problem+json"
    body = answer.json()
    assert (answer.status_code, body["status"], body["code"]) == (status, status, code)
    assert body["detail"]
    assert detail in body["detail"]


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        (b'{"stake": 20,', "line 1, column 14"),
        (b"[20, 3]", "must be a JSON object"),
        (b"null", "must be a JSON object"),
        (b'{"stake": "\xff"}', "not valid UTF-8"),
        (b'{"stake": ' + b"9" * 5000 + b"}", "too many digits"),
        (b'{"stake": ' + b"[" * 30 + b"]" * 30 + b"}", "more than 20 levels"),
        (b"[" * 100_000, "more than 20 levels"),
        (b'{"stake": NaN, "mines": 3}', "stake"),
        (b'{"stake": "20", "mines": 3}', "stake"),
        (b'{"stake": 20, "mines": true}', "mines"),
        (b'{"stake": 20, "mines": 3, "client_seed": 7}', "client_seed"),
        (b'{"stake": 20, "mines": 3, "client_seed": "\\ud800"}', "client_seed"),
        (b'{"stake": 20, "mines": 3, "client_seed": "\\u0000"}', "client_seed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_invalid_and_names_the_cause(api, body, detail):
    answer = api.post(ROUNDS, body, content_type="application/json")

    assert_problem(answer, 400, "invalid", detail)
    assert answer.json()["errors"]
    assert api.get(ROUNDS).json() == {"results": [], "next": None}


def test_a_body_over_the_limit_is_too_large(api):
    assert_problem(api.post(ROUNDS, {"pad": "x" * 2**22}), 413, "too_large", "4 MB")


def test_a_wrong_method_media_type_or_path_takes_the_same_form(api):
    assert_problem(api.put(ROUNDS), 405, "method_not_allowed")
    assert_problem(api.post(ROUNDS, {"a": 1}, format="multipart"), 415, "unsupported_media_type")
    for path in ["/api/v1/nope/", "/api/v1/minas/rounds", f"{ROUNDS}7/", "/api/v2/"]:
        assert_problem(api.get(path), 404, "not_found")


def test_a_private_route_asks_for_a_token(guest_api):
    answer = guest_api.get("/api/v1/minas/wallet/")

    assert_problem(answer, 401, "not_authenticated")
    assert answer["WWW-Authenticate"] == "Bearer"


def test_the_detail_is_in_portuguese_unless_english_is_asked_for(client, db):
    assert "não existe" in client.get("/api/v1/nope/").json()["detail"]


@pytest.mark.parametrize("cursor", ["a", "cD1vbnRlbQ==", "cD0wMDAxLTAxLTAxKzAwOjAwJTJCMjM6MDA="])
def test_a_made_up_cursor_is_invalid(api, cursor):
    answer = api.get(ROUNDS, {"cursor": cursor})

    assert_problem(answer, 400, "invalid", "cursor")


def test_our_portuguese_replaces_the_frameworks_where_that_is_wrong(api):
    answer = api.post(ROUNDS, {"stake": None, "mines": 3}, headers={"Accept-Language": "pt-BR"})

    assert answer.json()["errors"] == {"stake": ["Este campo não pode ser nulo."]}
