import pytest
from bs4 import BeautifulSoup

from sudoku.models import Challenge
from tests.contract.forms import forms_on
from tests.sudoku.challenges.driving import Hosted
from tests.sudoku.known import (
    stock_pool,
)

FORM = "/sudoku/challenges/"


def send_form(client, address=FORM, **typed):
    *_, form = forms_on(client, address)
    return client.post(form.action, form.fields | typed, format="multipart")


def test_the_forms_defaults_make_a_challenge_for_a_guest(guest_api):
    stock_pool()
    made = send_form(guest_api)
    challenge = Challenge.objects.get()
    assert made["Location"] == challenge.get_absolute_url()
    assert (challenge.preset.slug, challenge.hours, challenge.is_live) == ("facil", 48, False)
    assert made["Location"] in guest_api.get(FORM).text


@pytest.mark.parametrize(
    ("name", "why"), [("Jogadora", "belongs to an account"), ("\u200b", "Type a name")]
)
def test_a_refused_form_keeps_what_was_typed(player, guest_api, name, why):
    page = send_form(guest_api, name=name, title="Terça").text
    assert why in page
    assert 'value="Terça"' in page


def test_a_clubs_page_chooses_the_club_and_an_outsider_cannot(club, api, guest_api):
    assert "not in that club" in send_form(guest_api, club=club.pk).text
    send_form(api, f"{FORM}?club={club.pk}")
    assert Challenge.objects.get().club == club


def test_a_solved_game_makes_one_challenge(game, api):
    address = f"{FORM}?game={game.id}"
    assert api.get(address).status_code == api.get(f"{FORM}?game=x").status_code == 404
    game.solve()
    made = send_form(api, address)
    assert api.get(address)["Location"] == made["Location"]
    assert Challenge.objects.get().entries.get().score == 2000


def test_a_chats_preview_has_the_title_as_text(api, guest_api):
    title = "=1\"'></script><xss>"
    for challenge, expected in [
        (Hosted(api, title=title), title),
        (Hosted(api), "jogadora’s challenge"),
    ]:
        page = guest_api.get(challenge.page).text
        tag = BeautifulSoup(page, "html.parser").select_one("[property='og:title']")
        assert tag["content"] == expected
        assert "<xss" not in page + api.get(FORM).text + api.get("/").text


@pytest.mark.parametrize("link", ["0b5c2f1e-7a44-4c0e-9d52-3f6e1a8b7c90", "3f2a"])
def test_an_unknown_link_says_why_and_offers_a_game(guest_api, link):
    page = guest_api.get(f"{FORM}{link}", follow=True)
    assert page.status_code == 404
    assert "may have been cut short" in page.text
    assert "Play Sudoku" in page.text
