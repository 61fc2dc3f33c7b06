import unicodedata

import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from site_config.accounts import services
from site_config.accounts.models import Player
from tests.conftest import PASSWORD
from tests.site_config.accounts.steps import sign_up_fields


def test_signing_up_signs_in_and_leads_back_without_mail(client, mailoutbox):
    fields = sign_up_fields("João", email="Joao@Example.com", next="/leaderboards/")

    assert client.post("/accounts/signup/", fields).url == "/leaderboards/"
    assert client.get("/api/v1/me/").json() == {
        "username": "João",
        "email": "joao@example.com",
        "on_leaderboards": True,
        "bot": False,
    }
    assert mailoutbox == []


@pytest.mark.parametrize("target", ["https://example.com/", "//[", "javascript:alert(1)"])
def test_next_never_leaves_the_site(client, player, target):
    fields = {"login": "jogadora", "password": PASSWORD, "next": target}

    assert client.post("/accounts/login/", fields).url == "/"


@pytest.mark.parametrize("twin", ["João", "JOÃO", unicodedata.normalize("NFD", "joão")])
def test_a_name_is_taken_in_any_case_or_encoding(client, guest_api, make_player, twin):
    make_player("João")
    taken = ["That name is taken. Choose another."]

    page = client.post("/accounts/signup/", sign_up_fields(twin))
    answer = guest_api.post("/api/v1/accounts/", {"username": twin, "password": PASSWORD})

    assert page.context["form"].errors == answer.json()["errors"] == {"username": taken}
    assert client.post("/accounts/login/", {"login": twin, "password": PASSWORD}).url == "/"


def test_the_database_refuses_a_twin(make_player):
    make_player("João")

    with pytest.raises(IntegrityError):
        Player.objects.bulk_create([Player(username="JOÃO")])


def test_the_loser_of_a_race_for_a_name_is_told(make_player):
    draft = services.draft_player(username="Ana", password=PASSWORD)
    make_player("ana")

    with pytest.raises(ValidationError, match="username"):
        services.register(draft)


def test_the_two_passwords_must_agree(client):
    page = client.post("/accounts/signup/", sign_up_fields("ana", password2="outra"))

    assert page.context["form"].errors == {"password2": ["The two passwords differ."]}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("username", bad) for bad in ["", "a b", "<b>", "x" * 151, "ﷺ" * 9, 7, None, "a\0"]),
        *(("password", bad) for bad in ["curta", "password", "73920184651", "mariazinha1", []]),
        *(("email", bad) for bad in ["nobody", "a@b.c\nBcc: d", 3]),
    ],
)
def test_the_api_names_the_bad_field(guest_api, field, value):
    body = {"username": "mariazinha", "password": PASSWORD, field: value}

    answer = guest_api.post("/api/v1/accounts/", body)

    assert (answer.status_code, list(answer.json()["errors"])) == (400, [field])
    assert not Player.objects.exists()


def test_a_script_signs_up_and_in_whatever_it_carries(make_api, player):
    script = make_api(player, enforce_csrf_checks=True)
    script.credentials(HTTP_AUTHORIZATION="Bearer stale")
    body = {"username": "robô", "password": PASSWORD}

    assert script.post("/api/v1/accounts/", body).status_code == 201
    assert script.post("/api/v1/tokens/", body).status_code == 201


def test_only_a_post_signs_out(client, player):
    client.force_login(player)

    client.get("/accounts/logout/")
    assert client.get("/accounts/").status_code == 200
    client.post("/accounts/logout/")
    assert client.get("/accounts/").url == "/accounts/login/?next=/accounts/"
