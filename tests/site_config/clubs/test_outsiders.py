"""With real challenges: nothing of a club reaches anyone else, by any route or page."""

import pytest

from site_config.clubs.models import Club
from sudoku.models import Challenge, Game
from sudoku.services import pool
from tests.contract.schemas import ROOT
from tests.contract.test_ownership import CLUB_PAGES, ROUTES, pages
from tests.sudoku.known import ANSWERS, stock_pool

TITLE = "Prova de sexta"


@pytest.fixture
def challenge(api, club, monkeypatch):
    monkeypatch.setattr(pool, "RESERVED_FOR_PLAYERS", 0)
    stock_pool()
    body = {"preset": "facil", "club": club.pk, "title": TITLE}
    made = api.post(f"{ROOT}sudoku/challenges/", body).json()
    game = api.post(f"{ROOT}sudoku/challenges/{made['id']}/join/", {}).json()["game"]
    moves = [{"cell": cell, "value": value} for cell, value in ANSWERS.items()]
    api.post(f"{ROOT}sudoku/games/{game['id']}/moves/", {"moves": moves})
    return Challenge.objects.get()


def test_no_route_or_page_shows_it(challenge, club, url, api, member_api, stranger_api, guest_api):
    api.delete(f"{url}members/colega/")
    game = Game.objects.get().pk
    addresses = [
        *(ROOT + route[4:] for route in ROUTES if route.startswith("GET") and "{" not in route),
        *(f"/{page}" for page in pages() if "<" not in page),
        *(club.get_absolute_url() + page for page in CLUB_PAGES if "<" not in page),
        *(
            f"{root}{path}"
            for root in ("/", ROOT)
            for path in ("players/jogadora/", f"leaderboards/sudoku/?club={club.pk}")
        ),
        url,
        challenge.get_absolute_url(),
        f"{ROOT}sudoku/challenges/{challenge.pk}/",
        f"/sudoku/challenges/?club={club.pk}",
        f"/sudoku/games/{game}/replay/",
    ]
    secrets = {club.name, club.invite_code, TITLE}

    def seen_by(client):
        text = b"".join(client.get(each).getvalue() for each in addresses).decode(errors="replace")
        return {secret for secret in secrets if secret in text}

    assert seen_by(member_api) == seen_by(stranger_api) == seen_by(guest_api) == set()
    assert seen_by(api) == secrets


@pytest.mark.parametrize("by", ["owner", "staff"])
def test_its_challenges_go_with_it_and_the_games_stay(
    challenge, club, url, api, make_api, make_player, by
):
    if by == "owner":
        api.delete(url)
    else:
        staff = make_api(make_player("equipe", is_staff=True, is_superuser=True))
        staff.post(f"/admin/clubs/club/{club.pk}/delete/", {"post": "yes"}, format="multipart")

    assert (Club.objects.count(), Challenge.objects.count(), Game.objects.count()) == (0, 0, 1)
