import pytest
from bs4 import BeautifulSoup

from site_config.accounts.models import Player
from site_config.clubs import limits, services
from site_config.clubs.models import Club
from tests.conftest import PASSWORD
from tests.contract.forms import forms_on
from tests.site_config.accounts.steps import sign_up_fields


def members():
    return [str(member) for member in Club.objects.get().members]


def accept(client, club, through="signup"):
    """Returns the form that the guest is led to."""
    *_, form = forms_on(client, client.post(club.invite_path, {"through": through})["Location"])
    return form


@pytest.mark.parametrize("mode", ["open", "invite"])
def test_following_it_through_sign_up_ends_in_the_club(client, club, settings, mode):
    settings.SIGNUP = mode

    signed_up = accept(client, club).send(client, **sign_up_fields("novata"))

    landed = client.get(signed_up["Location"], follow=True)
    assert landed.request["PATH_INFO"] == club.get_absolute_url()
    assert members() == ["jogadora", "novata"]


def test_where_sign_up_is_closed_it_leads_through_sign_in(client, club, make_player, settings):
    settings.SIGNUP = "closed"
    make_player("antiga")
    assert 'value="signup"' not in client.get(club.invite_path).text
    assert client.get("/accounts/signup/", {"next": club.invite_path}).status_code == 403

    signed_in = accept(client, club, "login").send(client, login="antiga", password=PASSWORD)
    client.get(signed_in["Location"])

    assert members() == ["jogadora", "antiga"]


def test_opening_the_link_joins_nobody(stranger_api, club):
    page = stranger_api.get(club.invite_path)

    assert "Members see each other’s names and results" in page.text
    assert "jogadora" not in page.text
    assert members() == ["jogadora"]
    assert stranger_api.post(club.invite_path)["Location"] == club.get_absolute_url()
    assert stranger_api.get(club.invite_path)["Location"] == club.get_absolute_url()


def test_a_replaced_invitation_signs_nobody_up(client, player, club, settings):
    settings.SIGNUP = "invite"
    form = accept(client, club)
    services.replace_invitation(player=player, club_id=club.pk)

    assert form.send(client, **sign_up_fields("novata")).status_code == 403
    assert Player.objects.count() == 1


@pytest.mark.parametrize(("mode", "refused"), [("open", 400), ("invite", 403)])
def test_the_api_signs_up_into_a_club_with_room(
    guest_api, club, settings, monkeypatch, mode, refused
):
    settings.SIGNUP = mode
    monkeypatch.setattr(limits, "MAX_MEMBERS", 2)

    def sign_up(username, invite):
        body = {"username": username, "password": PASSWORD, "invite": invite}
        return guest_api.post("/api/v1/accounts/", body).status_code

    assert sign_up("errada", "BCDFG-23456") == refused
    assert sign_up("novata", club.invite_code) == 201
    assert sign_up("tardia", club.invite_code) == refused
    assert members() == ["jogadora", "novata"]
    assert Player.objects.count() == 2


def test_a_typed_code_opens_the_invitation(guest_api, club):
    typed = f" {club.invite_code.lower().replace('-', ' ')} "

    assert guest_api.get("/clubs/join/", {"code": typed})["Location"] == club.invite_path
    wrong = guest_api.get("/clubs/join/", {"code": "errado"})
    assert (wrong.status_code, 'value="errado"' in wrong.text) == (404, True)


def test_a_chat_previews_the_name_as_text(guest_api, club):
    Club.objects.update(name='"><xss> & cia')

    page = BeautifulSoup(guest_api.get(club.invite_path).text, "html.parser")

    assert page.find(property="og:title")["content"] == 'Invitation to "><xss> & cia'
    assert page.title.text == 'Invitation to "><xss> & cia · Tabuleiro'
