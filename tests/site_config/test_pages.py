import struct
from datetime import date
from urllib.robotparser import RobotFileParser

import pytest
from django.db import OperationalError, ProgrammingError, connection
from django.utils.formats import date_format


@pytest.mark.parametrize(
    ("asked", "shown"),
    [("", "pt-BR"), ("pt-PT", "pt-BR"), ("fr", "pt-BR"), ("en-GB,en;q=0.9", "en")],
)
def test_the_language_follows_the_browser(client, db, asked, shown):
    assert f'<html lang="{shown}">' in client.get("/", HTTP_ACCEPT_LANGUAGE=asked).text


def test_a_missing_page_is_ours_and_has_the_content_policy(client, db):
    answer = client.get("/nada/")

    assert answer.status_code == 404
    assert "Página não encontrada" in answer.text
    assert "default-src 'self'" in answer["Content-Security-Policy"]


def test_an_unknown_host_is_told_which_setting_is_missing(client, db):
    answer = client.get("/", HTTP_HOST="example.org")

    assert answer.status_code == 400
    assert "TABULEIRO_URL" in answer.text


@pytest.mark.parametrize(
    ("fault", "status", "title", "code"),
    [
        (OperationalError, 503, "Já voltamos", "unavailable"),
        (ProgrammingError, 500, "Algo deu errado", "server_error"),
    ],
)
def test_a_failed_query_is_still_answered_in_form(client, player, fault, status, title, code):
    def fail(*arguments):
        raise fault

    client.force_login(player)
    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        page, api, health = map(client.get, ["/", "/api/v1/leaderboards/", "/healthz"])

    assert (page.status_code, api.status_code, health.status_code) == (status, status, 503)
    assert title in page.text
    assert api.json()["code"] == code


def test_portuguese_months_are_in_lower_case():
    assert date_format(date(2026, 3, 4)) == "4 de março de 2026"


def test_the_leaderboards_open_on_the_sudoku_total(client, db):
    assert client.get("/leaderboards/").context["table"].board.slug == "sudoku"


@pytest.mark.parametrize(
    ("page", "board"),
    [("/minas/lab/", "minas-multiplier/"), ("/sudoku/", "sudoku/"), ("/extratores/", "")],
)
def test_the_header_leads_to_the_leaderboard_of_the_game_on_show(client, db, page, board):
    header = client.get(page).text.partition("</header>")[0]

    assert f'href="/leaderboards/{board}"' in header


def test_the_manifest_is_translated_and_its_icons_have_the_sizes_it_states(client):
    answer = client.get("/manifest.webmanifest")

    assert answer["Content-Type"] == "application/manifest+json"
    assert answer.json()["description"].startswith("Minas: Cada")
    found = []
    for icon in answer.json()["icons"]:
        width, height = struct.unpack(">II", client.get(icon["src"]).getvalue()[16:24])
        assert icon["sizes"] == f"{width}x{height}"
        found.append((width, icon["purpose"]))
    assert found == [(192, "any"), (512, "any"), (512, "maskable")]


def test_the_favicon_answers_at_its_usual_address(client):
    assert client.get("/favicon.ico", follow=True).getvalue().startswith(b"\0\0\1\0")


def test_crawlers_may_read_the_games_but_not_the_accounts(client):
    rules = RobotFileParser()
    rules.parse(client.get("/robots.txt").text.splitlines())

    assert rules.can_fetch("*", "/minas/rules/")
    assert not rules.can_fetch("*", "/accounts/login/")
