from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest
from django.db import connection
from django.test import Client

from site_config.accounts.models import Player, Token
from site_config.models import FormSubmission
from tests.conftest import PASSWORD
from tests.contract.forms import forms_on

SIGN_UP = {"username": "ana", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def client(db):
    return Client(enforce_csrf_checks=True)


def test_two_taps_that_arrive_together_both_sign_the_new_player_in(transactional_db, client):
    *_, form = forms_on(client, "/accounts/signup/")

    def tap(_):
        tab = Client(enforce_csrf_checks=True)
        tab.cookies = deepcopy(client.cookies)
        try:
            form.send(tab, **SIGN_UP)
            return tab.get("/api/v1/me/").json().get("username")
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(tap, range(4))) == ["ana"] * 4
    assert Player.objects.count() == 1


def test_another_browser_that_sends_the_same_fields_gets_no_session(client):
    *_, form = forms_on(client, "/accounts/signup/")
    form.send(client, **SIGN_UP)
    other = Client(enforce_csrf_checks=True)
    other.get("/")

    assert form.send(other, **SIGN_UP).status_code == 403
    assert "sessionid" not in other.cookies


def test_a_refused_form_is_not_remembered(client):
    *_, form = forms_on(client, "/accounts/signup/")

    assert form.send(client, username="ana").status_code == 200
    assert not FormSubmission.objects.exists()


def test_the_second_tap_shows_a_token_that_works_and_spares_one_in_use(client, player):
    client.force_login(player)
    *_, form = forms_on(client, "/accounts/")
    form.send(client, name="robô")
    bearer = {"Authorization": f"Bearer {form.send(client, name='robô').context['secret']}"}
    assert Client().get("/api/v1/me/", headers=bearer).status_code == 200

    assert form.send(client, name="robô").status_code == 302

    assert Client().get("/api/v1/me/", headers=bearer).status_code == 200
    assert Token.objects.count() == 1
