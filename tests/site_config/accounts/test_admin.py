import pytest
from django.contrib.auth.models import Group, Permission
from django.test import Client

from site_config.accounts import tokens
from site_config.accounts.models import Player
from tests.conftest import PASSWORD
from tests.contract.forms import forms_on
from tests.site_config.accounts.steps import NEW_PASSWORD, choose_password

PLAYERS = "/admin/accounts/player/"


@pytest.fixture
def owner(make_player):
    return make_player("dona", is_staff=True, is_superuser=True)


@pytest.fixture(autouse=True)
def moderator(client, make_player):
    moderator = make_player("moderador", is_staff=True)
    rights = Permission.objects.filter(content_type__model__in=["player", "group"])
    moderator.user_permissions.set(rights)
    client.force_login(moderator)
    return moderator


def act(client, action, *players, **fields):
    selected = [player.pk for player in players]
    fields["confirmed"] = " ".join(map(str, selected))
    return client.post(PLAYERS, {"action": action, "_selected_action": selected, **fields})


def test_search_ignores_the_case_of_accents(client, make_player):
    found = make_player("JOÃO")

    assert list(client.get(PLAYERS, {"q": "joão"}).context["cl"].result_list) == [found]


def test_a_reset_link_works_once(client, player):
    link = client.post(f"{PLAYERS}{player.pk}/reset-link/").context["link"]

    assert [choose_password(Client(), link), choose_password(Client(), link)] == [True, False]


def test_staff_add_a_player_and_then_set_a_password(client):
    assert "That name is taken" in client.post(f"{PLAYERS}add/", {"username": "MODERADOR"}).text
    client.post(f"{PLAYERS}add/", {"username": "nova"})
    fields = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    client.post(f"{PLAYERS}{Player.objects.get(username='nova').pk}/password/", fields)

    assert Client().login(username="nova", password=NEW_PASSWORD)


@pytest.mark.parametrize("way", ["admin", "change", "reset"])
def test_a_ban_made_while_a_new_password_is_hashed_stands(client, player, monkeypatch, way):
    fields = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    link = client.post(f"{PLAYERS}{player.pk}/reset-link/").context["link"]
    set_password = Player.set_password

    def banned_meanwhile(self, password):
        Player.objects.filter(pk=self.pk).update(is_active=False)
        set_password(self, password)

    monkeypatch.setattr(Player, "set_password", banned_meanwhile)
    if way == "admin":
        client.post(f"{PLAYERS}{player.pk}/password/", fields)
    elif way == "change":
        client.force_login(player)
        client.post("/accounts/password/change/", fields)
    else:
        choose_password(Client(), link)

    player.refresh_from_db()
    assert (player.check_password(NEW_PASSWORD), player.is_active) == (True, False)


def test_a_page_opened_before_a_ban_does_not_undo_it(client, player):
    url = f"{PLAYERS}{player.pk}/change/"
    *_, form = forms_on(client, url)
    act(client, "ban", player)

    form.send(client, username="nova")

    assert Player.objects.get(username="nova").is_active is False


def test_the_active_box_bans_and_unbans(client, player):
    url = f"{PLAYERS}{player.pk}/change/"

    client.post(url, {"username": "jogadora"})
    assert not Player.objects.get(pk=player.pk).is_active
    client.post(url, {"username": "jogadora", "is_active": "on"})
    assert Player.objects.get(pk=player.pk).is_active


def test_renaming_keeps_names_unique(client, player):
    url = f"{PLAYERS}{player.pk}/change/"

    assert "That name is taken" in client.post(url, {"username": "Moderador"}).text
    client.post(url, {"username": "Campeã"})
    assert Player.objects.get_by_natural_key("CAMPEÃ") == player


@pytest.mark.parametrize("view", ["reset-link", "password", "change", "delete"])
def test_only_a_superuser_touches_staff(client, moderator, owner, view):
    for target in [moderator, owner]:
        assert client.post(f"{PLAYERS}{target.pk}/{view}/", {"post": "yes"}).status_code == 403


def test_only_a_superuser_grants_rights(client, player, owner):
    url = f"{PLAYERS}{player.pk}/change/"
    promotion = {"username": "jogadora", "is_active": "on", "is_superuser": "on"}
    group = Group.objects.create(name="Moderação")

    assert client.post(f"/admin/auth/group/{group.pk}/change/").status_code == 403
    client.post(url, promotion)
    assert not Player.objects.get(pk=player.pk).is_superuser
    client.force_login(owner)
    client.post(url, promotion)
    assert Player.objects.get(pk=player.pk).is_superuser


def test_a_ban_spares_staff_and_can_be_undone(client, api, player, moderator, owner):
    act(client, "ban", player, moderator, owner)
    assert list(Player.objects.filter(is_active=False)) == [player]
    assert api.get("/api/v1/me/").status_code == 401

    act(client, "unban", player)
    assert not Player.objects.filter(is_active=False).exists()


def test_deleting_shows_counts_and_takes_the_records_along(client, api, player):
    assert api.post("/api/v1/minas/rounds/", {"stake": 10, "mines": 3}).status_code == 201
    for _ in range(3):
        tokens.issue_token(player=player, name="robô")
    url = f"{PLAYERS}{player.pk}/delete/"

    page = client.get(url)
    assert dict(page.context["model_count"]).items() >= {("rounds", 1), ("API tokens", 3)}
    assert "robô" not in page.text

    client.post(url, {"post": "yes"})
    assert not Player.objects.filter(pk=player.pk).exists()


def test_deleting_in_bulk_spares_staff(client, player, owner):
    assert act(client, "delete_selected", player, owner, post="yes").status_code == 403
    assert act(client, "delete_selected", player, post="yes").status_code == 302
    assert Player.objects.count() == 2


def test_staff_change_their_password_on_the_limited_page(client):
    assert client.get("/admin/password_change/").url == "/accounts/password/change/"
