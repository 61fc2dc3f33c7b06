from datetime import timedelta
from uuid import UUID

import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from site_config.accounts import tokens
from site_config.accounts.models import Player, Token
from tests.conftest import PASSWORD

TOKENS = "/api/v1/tokens/"
CREDENTIALS = {"username": "jogadora", "password": PASSWORD}


@pytest.fixture
def token(guest_api, player):
    return guest_api.post(TOKENS, {**CREDENTIALS, "name": "robô"}).json()


@pytest.fixture
def script(make_api, token):
    script = make_api()
    script.credentials(HTTP_AUTHORIZATION=f"Bearer {token['token']}")
    return script


def test_a_token_signs_in_with_one_query(script, django_assert_max_num_queries):
    # The first use also writes down its time.
    with django_assert_max_num_queries(2):
        assert script.get("/api/v1/me/").json()["username"] == "jogadora"
    with django_assert_max_num_queries(1):
        assert script.get("/api/v1/me/").json()["username"] == "jogadora"


def test_the_list_has_no_secrets(script, token):
    [listed] = script.get(TOKENS).json()["results"]

    assert set(listed) == {"id", "name", "created_at", "expires_at", "read_only", "last_used_at"}
    assert (UUID(listed["id"]), listed["name"]) == (UUID(token["id"]), "robô")


def test_only_its_owner_revokes_a_token(script, token, stranger_api, guest_api):
    url = f"{TOKENS}{token['id']}/"

    assert [each.delete(url).status_code for each in [guest_api, stranger_api]] == [401, 404]
    assert stranger_api.get(TOKENS).json()["results"] == []
    assert script.delete(url).status_code == 204
    assert script.get(TOKENS).status_code == 401


def test_a_token_lasts_a_year(script, time_machine):
    time_machine.move_to(timezone.now() + timedelta(days=364))
    assert script.get(TOKENS).status_code == 200
    time_machine.shift(timedelta(days=2))
    assert script.get(TOKENS).status_code == 401


def test_a_ban_stops_old_tokens_and_new(script, player):
    player.is_active = False
    player.save()

    assert script.get(TOKENS).status_code == script.post(TOKENS, CREDENTIALS).status_code == 401


@pytest.mark.parametrize("wrong", [{"username": "ninguém"}, {"password": "errada"}])
def test_wrong_credentials_get_a_problem(guest_api, player, wrong):
    answer = guest_api.post(TOKENS, CREDENTIALS | wrong)

    assert (answer.status_code, answer.json()["code"]) == (401, "authentication_failed")
    assert answer["Content-Type"] == "application/problem+json"


def test_tokens_are_bounded(token, guest_api, client, player, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_TOKENS", 1)
    client.force_login(player)

    assert guest_api.post(TOKENS, CREDENTIALS).json()["code"] == "too_many_tokens"
    assert "Revoke one first" in client.post("/accounts/", {"name": "outro"}).text


def test_a_ban_during_the_password_check_leaves_no_token(player):
    Player.objects.update(is_active=False)

    with pytest.raises(PermissionDenied):
        tokens.issue_token(player=player, name="")

    assert not Token.objects.exists()
