"""Who gets the grid, the solution, and anything of a club."""

from datetime import timedelta
from uuid import uuid4

from django.utils import timezone

from site_config.accounts.owners import Owner
from site_config.clubs.models import Membership
from sudoku.models import Game
from sudoku.services.secrecy import may_see_solution
from sudoku.views import listings
from tests.sudoku.challenges.driving import CHALLENGES, Hosted
from tests.sudoku.known import (
    GAMES,
    GIVENS,
    SOLUTION,
    Played,
    refusal,
    stock_pool,
)


def everything_shown(client, challenge):
    """With the addresses of the caller's games, whose ids they could not even know."""
    urls = [challenge.url, challenge.page, GAMES, "/", "/sudoku/", "/sudoku/challenges/"]
    urls += ["/sudoku/profile/", "/api/v1/me/export/"]
    for game in Game.objects.values_list("pk", flat=True):
        urls += [f"{GAMES}{game}/", f"/sudoku/?game={game}"]
        urls += [f"/sudoku/games/{game}/{page}/" for page in ("review", "replay")]
    return "".join(client.get(url).getvalue().decode() for url in urls)


def test_nobody_sees_the_grid_before_their_clock_starts(race, api, stranger_api, guest_api, clock):
    race.post("join", stranger_api)
    race.post("join", guest_api, name="Bia")
    race.post("start")
    clock.shift(2.9)
    for client in (api, stranger_api, guest_api):
        assert GIVENS not in everything_shown(client, race)
    clock.shift(0.1)
    assert GIVENS in everything_shown(stranger_api, race)
    assert GIVENS not in everything_shown(api, race)


def test_only_those_who_solved_it_see_the_solution_until_it_closes(
    challenge, api, stranger_api, guest_api
):
    assert challenge.play(guest_api, name="Bia").solve()["solution"] == SOLUTION
    quitter = challenge.play(stranger_api)
    assert quitter.post("abandon").json()["solution"] is None
    for client in (api, stranger_api):
        assert SOLUTION not in everything_shown(client, challenge)
        assert refusal(client.post(GAMES, {"puzzle": GIVENS})) == (409, "puzzle_in_play")
    assert stranger_api.get(f"/sudoku/games/{quitter.id}/review/").status_code == 409

    challenge.post("close")

    assert quitter.get()["solution"] == SOLUTION


def test_entrants_see_each_others_ended_games_once_they_solve_it_or_it_closes(
    challenge, make_api, make_player
):
    players = {name: make_player(name) for name in ("solver", "rival", "quitter", "slow", "passer")}
    games = {name: challenge.play(make_api(players[name])) for name in list(players)[:4]}
    games["solver"].solve()
    games["rival"].solve()
    games["quitter"].post("abandon")

    def viewers(name):
        game = Game.objects.get(pk=games[name].id)
        return {each for each in players if may_see_solution(Owner(player=players[each]), game)}

    assert viewers("solver") == viewers("quitter") == {"solver", "rival"}
    assert viewers("slow") == set()
    challenge.post("close")
    assert viewers("solver") == {"solver", "rival", "quitter", "slow"}


def test_a_clubs_challenge_does_not_exist_for_outsiders(club, api, stranger_api, guest_api):
    challenge = Hosted(api, club=str(club.pk), title="Prova Secreta")
    challenge.play(api)
    missing = guest_api.get(f"{CHALLENGES}{uuid4()}/").json()
    for outsider in (stranger_api, guest_api):
        answers = [
            outsider.get(challenge.url),
            outsider.get(challenge.url, headers={"If-None-Match": "*"}),
            outsider.post(CHALLENGES, {"preset": "facil", "club": str(club.pk)}),
            challenge.remove("jogadora", outsider),
            *(
                challenge.post(act, outsider, name="Bia")
                for act in ("join", "start", "close", "rematch")
            ),
        ]
        assert [answer.json() for answer in answers] == [missing] * 8
        assert outsider.get(challenge.page).status_code == 404
        assert "Secreta" not in everything_shown(outsider, challenge)
    assert "Turma Secreta" in api.get(challenge.page).text
    assert challenge.post("rematch").json()["club"] == str(club.pk)


def test_a_club_lists_its_challenges_for_members_until_they_leave(
    club, api, make_api, make_player, clock
):
    member = make_player("colega")
    membership = Membership.objects.create(club=club, player=member)
    challenge = Hosted(api, club=str(club.pk), title="Prova")
    assert [each.title for each in listings.open_challenges(member)] == ["Prova"]
    game = challenge.play(make_api(member))
    clock.shift(200)
    game.solve()
    now, day = timezone.now(), timedelta(days=1)

    [listed] = listings.club_challenges(club.pk, now - day, now)

    assert [(e.player_id, e.rank, e.score, e.seconds) for e in listed.entries] == [
        (member.pk, 1, 1600, 200)
    ]
    assert list(listings.club_challenges(club.pk, now, now + day)) == []
    membership.delete()
    assert list(listings.open_challenges(member)) == []
    assert game.client.get(challenge.url).status_code == 404


def test_a_member_cannot_bring_a_ready_score_to_the_clubs_table(club, make_api, make_player):
    member = make_api(Membership.objects.create(club=club, player=make_player("colega")).player)
    stock_pool()
    game = Played(member)
    game.solve()

    answer = member.post(CHALLENGES, {"game": game.id, "club": str(club.pk)})

    assert refusal(answer) == (403, "permission_denied")
    assert club.name not in member.get(f"/sudoku/challenges/?game={game.id}").text
    assert club.name in member.get("/sudoku/challenges/").text
    assert Hosted(member, club=str(club.pk)).made["club"] == str(club.pk)
