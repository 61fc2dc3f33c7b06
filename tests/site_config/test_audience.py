"""The games on offer, who may sign up, the host's address and the privacy page."""

import re
import runpy

import pytest
from django.contrib.auth.models import Group
from django.urls import reverse

from minas.models import Round
from site_config.accounts.first_staff import setup_path
from site_config.accounts.models import Player
from site_config.hosting.defaults import EDITORS_GROUP
from sudoku.services.challenges import upkeep
from tests.minas.rigging import play
from tests.servers import PASSWORD, ready_site, run_command, web_site

pytestmark = pytest.mark.django_db
NEWCOMER = {"username": "novata", "password": PASSWORD}
NEWCOMERS_FORM = {"username": "novata", "password1": PASSWORD, "password2": PASSWORD}
SHELL_PAGES = [
    *["/", "/privacy/", "/manifest.webmanifest", "/leaderboards/", "/api/v1/leaderboards/"],
    *["/accounts/", "/accounts/signup/", "/accounts/login/", "/accounts/close/", "/missing/"],
]
WORDS = {
    "minas": r"minas|coins|odds",
    "sudoku": r"sudoku|puzzle",
    "extratores": r"extratores|annihilation|\bmaps\b|\bplans\b",
}


@pytest.fixture
def read_settings(monkeypatch):
    def read(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"TABULEIRO_{name}", value)
        return runpy.run_path("site_config/settings/audience.py")

    return read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("GAMES", "sudoku,xadrez"),
        ("GAMES", ","),
        ("SIGNUP", "no"),
        ("CONTACT", "the\nstaff"),
        ("PRIVACY_FILE", "missing.txt"),
    ],
)
def test_a_wrong_setting_gets_one_line(read_settings, name, value):
    with pytest.raises(SystemExit, match=rf"^.*TABULEIRO_{name}.*$"):
        read_settings(**{name: value})


def test_settings_are_read_as_people_write_them(read_settings, tmp_path):
    (text := tmp_path / "escola.txt").write_text("Escola São João\n", encoding="utf-16")

    read = read_settings(GAMES="Sudoku, extratores,", SIGNUP="Closed ", PRIVACY_FILE=str(text))

    assert read["OFFERED_GAMES"] == ["sudoku", "extratores"]
    assert (read["SIGNUP"], read["PRIVACY_TEXT"]) == ("closed", "Escola São João")


@pytest.mark.parametrize("game", WORDS)
def test_the_shell_does_not_mention_a_game_that_is_off(settings, api, guest_api, game):
    def mentions():
        pages = (client.get(page).text for page in SHELL_PAGES for client in [api, guest_api])
        return {word for page in pages for word in re.findall(WORDS[game], page.lower())}

    assert game in mentions()
    settings.OFFERED_GAMES = [slug for slug in WORDS if slug != game]
    assert mentions() == set()


def test_a_site_with_no_ranked_game_has_no_leaderboards(settings, guest_api):
    settings.OFFERED_GAMES = ["extratores"]

    assert "/leaderboards/" not in guest_api.get("/").text
    assert guest_api.get("/leaderboards/").status_code == 404


def test_closing_an_account_erases_a_game_that_is_off(settings, api, player):
    play(player)
    settings.OFFERED_GAMES = ["sudoku"]

    assert api.post("/api/v1/me/close/", {"password": PASSWORD}).status_code == 204
    assert not Round.objects.exists()


def test_saving_a_group_keeps_its_rights_in_a_game_that_is_off(settings, make_api, make_player):
    settings.OFFERED_GAMES = ["sudoku"]
    editors = Group.objects.get(name=EDITORS_GROUP)
    staff = make_api(make_player("equipe", is_staff=True, is_superuser=True))

    page = reverse("admin:auth_group_change", args=[editors.pk])
    staff.post(page, {"name": editors.name}, format="multipart")

    assert {each.content_type.app_label for each in editors.permissions.all()} == {"extratores"}


@pytest.mark.slow
def test_a_game_that_is_turned_off_is_gone_and_its_data_is_kept(tmp_path):
    off = {"TABULEIRO_GAMES": "extratores"}
    with ready_site(tmp_path, "--workers=1") as site:
        signed = site.sign_up("ana")
        round_ = site.post("/api/v1/minas/rounds/", {"stake": 20, "mines": 3}, **signed).json()
    with web_site(tmp_path, "--workers=1", **off) as site:
        for path in [
            *["/minas/", "/sudoku/", "/api/v1/minas/wallet/", "/api/v1/sudoku/presets/"],
            *["/leaderboards/sudoku/", "/api/v1/leaderboards/minas-multiplier/"],
        ]:
            assert site.get(path, **signed).status == 404, path
        assert site.get("/extratores/").status == 200
        assert not re.search("minas|sudoku", site.get("/api/schema/").text.lower())
        assert round_["id"] in site.get("/api/v1/me/export/", **signed).text
    for command in [["audit"], ["rebuild_standings"], ["backup", "site.backup"]]:
        assert run_command(tmp_path, *command, **off).returncode == 0
    script = (
        "import site_config.urls; from django.contrib import admin; "
        "print(*sorted({model._meta.app_label for model in admin.site._registry}))"
    )
    in_the_admin = run_command(tmp_path, "shell", "-v0", "-c", script, **off).stdout
    assert in_the_admin == "accounts auth clubs extratores profiles\n"


@pytest.mark.parametrize(("mode", "reason"), [("closed", "by its staff"), ("invite", "invitation")])
def test_sign_up_can_be_refused(settings, guest_api, mode, reason):
    settings.SIGNUP = mode

    by_api = guest_api.post("/api/v1/accounts/", NEWCOMER)
    by_form = guest_api.post("/accounts/signup/", NEWCOMERS_FORM, format="multipart")

    for answer in [by_api, by_form, guest_api.get("/accounts/signup/")]:
        assert answer.status_code == 403
        assert reason in answer.text
    assert by_api.json()["code"] == "signup_closed"
    assert not Player.objects.exists()


@pytest.mark.parametrize("page", ["/", "/accounts/login/", "/leaderboards/", "/minas/", "/sudoku/"])
def test_pages_lead_to_sign_up_only_while_it_is_open(settings, guest_api, page):
    assert "/accounts/signup/" in guest_api.get(page).text
    settings.SIGNUP = "closed"
    assert "/accounts/signup/" not in guest_api.get(page).text


def test_the_first_staff_account_is_made_while_sign_up_is_closed(settings, client):
    settings.SIGNUP = "closed"

    client.post(setup_path(), NEWCOMERS_FORM)

    assert Player.objects.get().is_superuser


@pytest.mark.parametrize(
    "page", ["privacy", "account_signup", "account_reset_password", "account_reset_password_done"]
)
def test_a_page_that_says_to_ask_the_staff_gives_their_address(settings, guest_api, page):
    settings.SIGNUP = "closed"
    assert "mailto:" not in guest_api.get(reverse(page)).text
    settings.CONTACT = "ana@example.org"
    assert 'Write to <a href="mailto:ana@example.org">' in guest_api.get(reverse(page)).text


def test_the_privacy_page_gives_the_periods_and_the_hosts_text(settings, guest_api):
    settings.PRIVACY_TEXT = "Escola <b>Sol</b>\n\nhttps://example.org/lgpd"

    page = guest_api.get("/privacy/").text

    assert "about 90 days after the last visit" in page
    assert "25 hours" in page
    assert "nobody visits it for 730 days" in page
    assert "90 days after the staff close it" in page
    assert f"A challenge is deleted {upkeep.KEPT_FOR.days} days after it closes" in page
    assert "<p>Escola &lt;b&gt;Sol&lt;/b&gt;</p>" in page
    assert '<a href="https://example.org/lgpd"' in page
    assert guest_api.get("/accounts/signup/").text.count('href="/privacy/"') == 2
