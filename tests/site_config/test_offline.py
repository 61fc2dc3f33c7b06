import json
import re

import pytest
from django.conf import settings

from tests.sudoku.known import GIVENS, Played


def release_of(client):
    return json.loads(re.search(r"RELEASE = (.*);", client.get("/service-worker.js").text)[1])


def test_the_worker_keeps_every_script_and_style_that_its_pages_name(client, db):
    release = release_of(client)

    assert release["standIns"] == {"/sudoku/": "/sudoku/offline/"}
    for address in [release["fallback"], *release["standIns"].values()]:
        pattern = rf'"{settings.STATIC_URL}([^"#]+\.(?:js|css|svg))'
        assert set() < set(re.findall(pattern, client.get(address).text)) < set(release["files"])


def test_a_game_that_is_off_is_not_kept(client, settings):
    settings.OFFERED_GAMES = ["minas"]

    assert "sudoku" not in json.dumps(release_of(client))
    assert "Sudoku" not in client.get("/offline/").text


@pytest.mark.parametrize("address", ["/offline/", "/sudoku/offline/"])
def test_a_kept_page_is_the_same_for_everyone(client, api, player, address):
    Played(api, puzzle=GIVENS)
    for_a_guest = client.get(address)
    client.force_login(player)

    assert client.get(address).text == for_a_guest.text
    assert not for_a_guest.cookies


def test_only_signing_out_tells_the_browser_to_forget(client, player):
    client.force_login(player)
    assert "signed_out" not in client.get("/accounts/").cookies

    cookie = client.post("/accounts/logout/").cookies["signed_out"]

    assert (cookie.value, cookie["httponly"]) == ("1", "")
