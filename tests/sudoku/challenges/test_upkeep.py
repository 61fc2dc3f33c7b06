from datetime import timedelta

from django.utils import timezone

from site_config.accounts.services import close_account
from sudoku.models import Challenge, Entry, Game, Puzzle
from sudoku.services import pool
from sudoku.services.challenges import upkeep
from tests.conftest import PASSWORD
from tests.sudoku.challenges.driving import Hosted
from tests.sudoku.known import (
    ANSWERS,
    GIVENS,
    SOLUTION,
)

DAY = 24 * 3600


def sign_in(client, username):
    credentials = {"login": username, "password": PASSWORD}
    assert client.post("/accounts/login/", credentials, format="multipart").status_code == 302


def test_signing_in_keeps_a_guests_challenge_entry_and_solved_game(player, guest_api):
    challenge = Hosted(guest_api, name="Bia")
    game = challenge.play(guest_api, name="Bia")
    game.solve()

    sign_in(guest_api, "jogadora")

    seen = challenge.get(guest_api)
    assert (seen["is_host"], seen["host"], seen["game"]["id"]) == (True, "jogadora", game.id)
    assert challenge.table("name", "guest", "is_me", "score") == [("jogadora", False, True, 2000)]
    assert game.get()["status"] == "solved"


def test_signing_in_gives_an_entrant_no_second_attempt(challenge, api, guest_api):
    own, second = challenge.play(api), challenge.play(guest_api, name="Bia")
    sign_in(guest_api, "jogadora")
    assert challenge.get(guest_api)["game"]["id"] == own.id
    assert second.fill(ANSWERS).status_code == 404


def test_a_closed_account_leaves_the_table_and_its_challenges_go_on(player, api, guest_api):
    challenge, lobby = Hosted(api, title="Meu"), Hosted(api, live=True)
    challenge.play(api).solve()
    game = challenge.play(guest_api, name="Bia")
    known = {"If-None-Match": guest_api.get(challenge.url)["ETag"]}

    close_account(player)

    seen = guest_api.get(challenge.url, headers=known).json()
    assert (seen["title"], seen["host"], [row["name"] for row in seen["results"]]) == (
        "",
        "",
        ["Bia"],
    )
    assert game.solve()["score"] == 2000
    assert lobby.get(guest_api)["status"] == "closed"


def test_the_export_has_ones_own_share_only(api, guest_api):
    challenge = Hosted(api, title="Terça")
    challenge.play(api).solve()
    challenge.play(guest_api, name="Beatriz")
    exported = api.get("/api/v1/me/export/")
    data = exported.json()["games"]["sudoku"]
    assert [each["title"] for each in data["challenges"]] == ["Terça"]
    assert [(e["challenge"], e["score"]) for e in data["challenge_entries"]] == [
        (challenge.id, 2000)
    ]
    assert "Beatriz" not in exported.text


def test_a_challenge_goes_a_month_after_closing_and_its_games_stay(challenge, club, api, clock):
    of_club = Hosted(api, club=str(club.pk))
    game = challenge.play(api)
    Puzzle.objects.update(origin=Puzzle.Origin.SHUFFLED)
    pool.forget_unused()

    def left_after(days):
        clock.shift(days * DAY)
        upkeep.forget_old()
        return {str(pk) for pk in Challenge.objects.values_list("pk", flat=True)}

    assert left_after(32) == {challenge.id, of_club.id}
    assert left_after(1) == {of_club.id}
    assert left_after(700) == set()
    assert Game.objects.get(pk=game.id).challenge is None


def test_the_audit_names_an_entry_that_differs_from_its_game(challenge, api):
    game = challenge.play(api)
    game.solve()
    entry = Entry.objects.get()
    other = Puzzle.objects.create(givens=GIVENS, solution=SOLUTION, given_count=76)
    for change, fault in [
        ({"score": 1}, "differs from its game in score"),
        ({"game": None}, "has a score and no game"),
        ({"game": None, "score": None}, "has no game"),
    ]:
        Entry.objects.update(**change)
        assert list(upkeep.audit()) == [f"Challenge {challenge.id}: entry {entry.pk} {fault}."]
        entry.save()
    Challenge.objects.update(closes_at=timezone.now() - timedelta(seconds=1))
    assert "from after the close" in next(upkeep.audit())
    Challenge.objects.update(puzzle=other)
    assert "another puzzle" in next(upkeep.audit())
    Challenge.objects.all().delete()


def test_staff_close_erase_and_remove_without_seeing_the_grid(api, staff, guest_api):
    challenge = Hosted(api, title="Palavrão")
    challenge.play(guest_api, name="Feio")
    entry = Entry.objects.get()
    assert GIVENS not in staff.get(f"/admin/sudoku/challenge/{challenge.id}/change/").text
    assert "Feio" in staff.get(f"/admin/sudoku/entry/?challenge__id__exact={challenge.id}").text

    for model, action, pk in [
        ("entry", "remove", entry.pk),
        ("challenge", "erase_texts", challenge.id),
        ("challenge", "close", challenge.id),
    ]:
        staff.post(
            f"/admin/sudoku/{model}/",
            {"action": action, "_selected_action": pk, "confirmed": pk},
            format="multipart",
        )

    assert [challenge.get()[key] for key in ("results", "title", "status")] == [[], "", "closed"]
