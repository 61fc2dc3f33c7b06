"""Entrants watch each other's games."""

from site_config.clubs.models import Membership
from tests.sudoku.challenges.driving import Hosted
from tests.sudoku.known import Played, stock_pool


def address(game):
    return f"/sudoku/games/{game.id}/replay/"


def test_the_table_links_exactly_the_replays_that_open(challenge, make_api, make_player):
    names = ["solver", "quitter", "slow", "removed"]
    clients = {name: make_api(make_player(name)) for name in [*names, "passer"]}
    games = {name: challenge.play(clients[name]) for name in names}
    games["solver"].solve()
    games["removed"].solve()
    games["quitter"].post("abandon")
    challenge.remove("removed")

    def watched_by(viewer):
        client = clients[viewer]
        links = {r["name"]: r["replay"] for r in challenge.get(client)["results"] if r["replay"]}
        others = [name for name in names if name != viewer or name in links]
        opened = [name for name in others if client.get(address(games[name])).status_code == 200]
        assert links == {name: address(games[name]) for name in opened}
        return set(links)

    both = {"solver", "quitter"}
    assert list(map(watched_by, clients)) == [both, {"quitter"}, set(), set(), set()]
    challenge.post("close")
    assert list(map(watched_by, clients)) == [both, both, both, set(), set()]


def test_a_rival_sees_the_name_the_mistakes_and_the_way_back(challenge, api, guest_api):
    quitter = challenge.play(guest_api, name="<b>Bia")
    quitter.fill({1: 9})
    quitter.post("abandon")
    challenge.play(api).solve()

    theirs, own = api.get(address(quitter)), guest_api.get(address(quitter))

    for page in (theirs, own):
        assert "<bdi>&lt;b&gt;Bia</bdi>" in page.text
        assert f'href="{challenge.page}"' in page.text
    assert f"?game={quitter.id}" not in theirs.text
    assert theirs.context["timeline"]["arrivals"][0]["isWrong"]
    assert not own.context["timeline"]["arrivals"][0]["isWrong"]


def test_a_hosts_game_leads_back_only_to_the_viewers_challenge(club, api, guest_api):
    stock_pool()
    game = Played(api)
    game.solve()
    public = Hosted(api, game=game.id)
    public.play(guest_api, name="Bia")
    public.post("close")
    private = Hosted(api, game=game.id, club=str(club.pk))

    page = guest_api.get(address(game))

    assert public.page in page.text
    assert private.id not in page.text


def test_one_who_left_the_club_watches_no_more(club, api, make_api, make_player):
    membership = Membership.objects.create(club=club, player=make_player("colega"))
    challenge = Hosted(api, club=str(club.pk))
    hosts, own = challenge.play(api), challenge.play(make_api(membership.player))
    hosts.solve()
    own.solve()
    assert own.client.get(address(hosts)).status_code == 200
    membership.delete()
    assert own.client.get(address(hosts)).status_code == 404
    assert challenge.id not in own.client.get(address(own)).text


def test_a_players_list_links_the_replay_of_an_ended_game(challenge, api):
    game = challenge.play(api)
    game.fill({1: 9})
    assert address(game) not in api.get("/sudoku/profile/").text
    game.post("abandon")
    assert address(game) in api.get("/sudoku/profile/").text


def test_a_ban_takes_a_player_out_of_the_table_until_it_ends(
    challenge, player, api, guest_api, clock
):
    hosts = challenge.play(api)
    hosts.solve()
    guests = challenge.play(guest_api, name="Bia")
    clock.shift(60)
    guests.solve()

    def ranks_after(is_active):
        etag = guest_api.get(challenge.url).headers["ETag"]
        player.is_active = is_active
        player.save(update_fields=["is_active"])
        poll = guest_api.get(challenge.url, headers={"If-None-Match": etag})
        return [(row["name"], row["rank"]) for row in poll.json()["results"]]

    assert ranks_after(is_active=False) == [("Bia", 1)]
    assert player.username not in guest_api.get(challenge.page).text
    assert guest_api.get(address(hosts)).status_code == 404
    assert ranks_after(is_active=True) == [("jogadora", 1), ("Bia", 2)]
