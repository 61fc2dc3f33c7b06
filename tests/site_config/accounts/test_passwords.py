import re
from datetime import timedelta
from smtplib import SMTPException
from unittest.mock import Mock

import pytest
from django.utils import timezone

from site_config.accounts import resets
from tests.conftest import PASSWORD
from tests.site_config.accounts.steps import NEW_PASSWORD, choose_password

RESET = "/accounts/password/reset/"


@pytest.fixture
def player(make_player):
    return make_player("jogadora", email="casa@example.com")


@pytest.fixture
def link(client, player, mailoutbox):
    client.post(RESET, {"email": "CASA@example.com"})
    return re.search(r"http\S+", mailoutbox[0].body)[0]


def test_a_mailed_link_works_once(client, player, link):
    assert [choose_password(client, link), choose_password(client, link)] == [True, False]
    player.refresh_from_db()
    assert player.check_password(NEW_PASSWORD)


def test_a_link_lasts_a_day(client, link, time_machine):
    time_machine.move_to(timezone.now() + timedelta(hours=25))

    assert not choose_password(client, link)


@pytest.mark.parametrize("change", [{"is_active": False}, {"is_staff": True}, {"email": ""}])
def test_a_link_dies_when_the_account_changes(client, player, link, change):
    type(player).objects.update(**change)

    assert not choose_password(client, link)


def test_one_mail_lists_a_familys_accounts(client, player, make_player, mailoutbox, settings):
    settings.PUBLIC_URL = "https://jogos.example.com"
    make_player("irmão", email="casa@example.com")

    client.post(RESET, {"email": "casa@example.com"})

    [mail] = mailoutbox
    assert mail.subject == "Choose a new password for Tabuleiro"
    names = re.findall(r"Account: (\w+)\nhttps://jogos.example.com/accounts/", mail.body)
    assert names == ["jogadora", "irmão"]


@pytest.mark.parametrize("email", ["casa@example.com", "unknown@example.com"])
def test_a_failed_mail_and_an_unknown_address_look_alike(client, player, monkeypatch, email):
    monkeypatch.setattr(resets, "send_mail", Mock(side_effect=SMTPException))

    assert client.post(RESET, {"email": email}).url == f"{RESET}done/"


@pytest.mark.parametrize(("current", "works"), [(PASSWORD, True), ("errada", False)])
def test_changes_need_the_current_password(client, player, current, works):
    client.force_login(player)
    new = {"email": "nova@example.com", "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}

    for page in ["email", "password/change"]:
        client.post(f"/accounts/{page}/", {"oldpassword": current, **new})

    player.refresh_from_db()
    assert [player.email == new["email"], player.check_password(NEW_PASSWORD)] == [works, works]
    assert client.get("/accounts/").status_code == 200


@pytest.mark.parametrize("key", ["1-x", "1-é-%00", "zzzzzzzzzzzzz-a-b", f"{'z' * 40}-set-password"])
def test_a_mangled_link_is_explained(client, player, key):
    assert "This link has expired" in client.get(f"{RESET}key/{key}/").text


def test_a_player_without_a_password_is_led_to_a_reset(client, player):
    player.set_unusable_password()
    player.save()
    client.force_login(player)

    assert client.get("/accounts/password/change/").url == RESET
