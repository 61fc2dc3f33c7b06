from dataclasses import replace

import pytest
import time_machine
from django.test import Client

from minas.api.play import NEW_ROUNDS, RoundViewSet
from site_config.accounts.rate_limits import client_address
from site_config.api.models import IdempotencyKey
from site_config.web import middleware
from tests.servers import run_command

ROUNDS = "/api/v1/minas/rounds/"
ROUND = {"stake": 10, "mines": 3}
ENGLISH = {"Accept-Language": "en"}


def test_the_deployment_checks_are_clean_with_https(tmp_path):
    result = run_command(
        tmp_path, "check", "--deploy", TABULEIRO_URL="https://example.org", DATABASE_URL=""
    )

    assert result.stdout + result.stderr == "System check identified no issues (2 silenced).\n"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TABULEIRO_TIME_ZONE", "Brasil/Recife"),
        ("TABULEIRO_TIME_ZONE", "America"),
        ("TABULEIRO_PROXIES", "yes"),
        ("TABULEIRO_LOG", "debug"),
        ("TABULEIRO_MAIL_FROM", "Escola"),
        ("EMAIL_URL", "mail.example.org"),
        ("EMAIL_URL", "smtp://me:hunter2@mail.example.org:port"),
    ],
)
def test_a_wrong_setting_gives_one_line(tmp_path, name, value):
    result = run_command(tmp_path, "check", DATABASE_URL="", **{name: value})

    [line] = result.stderr.splitlines()
    assert (result.returncode, line.split()[:2]) == (1, [name, "must"])
    assert "hunter2" not in line


@pytest.mark.parametrize(("said", "status"), [("https", 200), ("", 200), ("http", 301)])
def test_only_what_the_proxy_calls_http_is_redirected(db, settings, said, status):
    settings.SECURE_SSL_REDIRECT = True

    assert Client().get("/", headers={"X-Forwarded-Proto": said}).status_code == status


@pytest.mark.parametrize(
    ("proxies", "header", "address"),
    [
        (0, "192.0.2.1", "127.0.0.1"),
        (1, "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        (2, "192.0.2.9, 192.0.2.1, 10.0.0.1", "192.0.2.1"),
        (2, "192.0.2.1", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "unknown", "127.0.0.1"),
        (1, "192.0.2.1:5000", "192.0.2.1"),
        (1, "::ffff:192.0.2.1", "192.0.2.1"),
        (1, "2001:db8:0:1:a:b:c:d", "2001:db8:0:1::/64"),
        (1, "[2001:db8:0:1::7]:5000", "2001:db8:0:1::/64"),
    ],
)
def test_the_address_comes_from_trusted_proxies_only(rf, settings, proxies, header, address):
    settings.TRUSTED_PROXIES = proxies

    assert client_address(rf.get("/", headers={"X-Forwarded-For": header})) == address


def test_every_kind_of_page_has_the_strict_content_policy(make_player):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    answers = [client.get(path) for path in ["/accounts/login/", "/admin/login/", "/nowhere/"]]
    answers += [client.post("/language/"), client.get("/", HTTP_HOST="other.example")]
    client.force_login(make_player("chefe", is_staff=True, is_superuser=True))
    pages = ["", "minas/", "sudoku/", "extratores/", "leaderboards/", "admin/", "api/docs/"]
    answers += [client.get(f"/{page}", follow=True) for page in pages]

    assert [answer.status_code for answer in answers] == [200, 200, 404, 403, 400] + [200] * 7
    for answer in answers:
        assert set(answer["Content-Security-Policy"].split("; ")) == {
            "default-src 'self'",
            "img-src 'self' data: blob:",
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors 'none'",
            "object-src 'none'",
        }


@pytest.mark.parametrize(
    "path",
    [
        ROUNDS,
        "/sudoku/import/",
        "/accounts/login/",
        "/admin/login/",
        "/admin/extratores/map/import/",
    ],
)
def test_a_long_body_is_refused_by_its_declared_length(db, path):
    # No body follows the header, so reading it would fail.
    answer = Client(enforce_csrf_checks=True).post(path, CONTENT_LENGTH=2**22 + 1, headers=ENGLISH)

    assert answer.status_code == 413
    assert "The body is over 4 MB." in answer.text


def test_a_body_in_chunks_is_told_to_give_its_length(api):
    answer = api.post(ROUNDS, ROUND, CONTENT_LENGTH="", HTTP_TRANSFER_ENCODING="chunked")

    assert (answer.status_code, answer.json()["code"]) == (411, "length_required")


def test_new_cookies_do_not_renew_an_addresss_day(make_api, api, monkeypatch):
    monkeypatch.setattr(
        RoundViewSet, "limits", {"create": replace(NEW_ROUNDS, per_address_daily=1)}
    )

    def start(client, when):
        with time_machine.travel(f"2026-03-{when} +0000", tick=False):
            return client.post(ROUNDS, ROUND).status_code

    assert [start(make_api(), when) for when in ["04 01:00", "04 23:00", "05 01:00"]] == [
        201,
        429,
        201,
    ]
    assert start(api, "05 01:00") == 201


@time_machine.travel("2026-03-04 12:00 +0000")
def test_guests_store_only_so_many_answers(make_api, api, monkeypatch):
    monkeypatch.setattr(middleware, "GUESTS_KEYS", replace(middleware.GUESTS_KEYS, uses=2))

    callers = [make_api(), make_api(), make_api(), api]
    answers = [caller.post(ROUNDS, ROUND, HTTP_IDEMPOTENCY_KEY="k") for caller in callers]

    assert [answer.status_code for answer in answers] == [201, 201, 429, 201]
    assert IdempotencyKey.objects.count() == 3


@pytest.mark.parametrize(("proxies", "left"), [(0, 3_000_000), (1, 0)])
def test_a_refused_upload_is_heard_out_only_behind_a_proxy(client, db, settings, proxies, left):
    settings.TRUSTED_PROXIES = proxies
    route, kind = "/api/v1/extratores/maps/import/", "multipart/form-data; boundary=x"

    answer = client.post(route, bytes(3_000_000), kind, headers={"Authorization": "Bearer old"})

    assert answer.status_code == 401
    assert len(answer.wsgi_request.read()) == left
