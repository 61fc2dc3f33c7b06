import pytest
from django.contrib.sessions.models import Session

from minas.models import Round
from site_config.accounts.models import Token
from site_config.accounts.resets import reset_link
from tests.site_config.accounts.steps import choose_password

ROUND = {"stake": 20, "mines": 3}


@pytest.mark.parametrize("caller", ["stranger_api", "guest_api"])
def test_one_players_page_cannot_play_as_another(request, caller, player):
    page = {"X-Page-Account": str(player.pk)}

    answer = request.getfixturevalue(caller).post("/api/v1/minas/rounds/", ROUND, headers=page)

    assert (answer.status_code, answer.json()["code"]) == (401, "account_changed")
    assert not Round.objects.exists()


def test_a_guests_page_cannot_spend_an_accounts_coins(api):
    answer = api.post("/api/v1/minas/rounds/", ROUND, headers={"X-Page-Account": "guest"})

    assert answer.json()["code"] == "account_changed"


def test_signing_in_from_a_page_is_limited_like_any_other(client, player):
    guess = {"login": "jogadora", "password": "errada"}

    statuses = {client.post("/accounts/current/", guess).status_code for _ in range(21)}

    assert statuses == {400, 429}


def test_revoking_a_token_after_the_sign_in_ended_says_that_it_was_not_done(client, player):
    client.force_login(player)
    client.post("/accounts/", {"name": "robô"})
    revoke = f"/accounts/tokens/{Token.objects.get().id}/revoke/"
    came_from = "http://testserver/accounts/"
    Session.objects.all().delete()

    page = client.post(revoke, headers={"Referer": came_from}, follow=True)

    assert "nothing was changed" in page.text
    assert (page.wsgi_request.path, page.wsgi_request.GET["next"]) == (
        "/accounts/login/",
        came_from,
    )
    assert Token.objects.exists()


def test_a_guest_is_told_what_stays_behind_before_signing_up(client):
    assert "stay behind" in client.get("/accounts/signup/").text


def test_an_unban_does_not_revive_a_reset_link(client, player, rf):
    link = reset_link(rf.get("/"), player)
    for player.is_active in (False, True):
        player.save()

    assert not choose_password(client, link)
