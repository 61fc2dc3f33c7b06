from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.utils import timezone

from site_config import tasks
from site_config.accounts import closing
from site_config.accounts.services import close_account
from site_config.clubs import limits, services
from site_config.clubs.models import Club, Membership
from tests.sudoku.known import refusal

CLUBS, JOIN = "/api/v1/clubs/", "/api/v1/clubs/join/"


def test_only_the_owner_is_told_the_invitation(api, stranger_api):
    made = api.post(CLUBS, {"name": " 7º\u202e \n B "}).json()

    joined = stranger_api.post(JOIN, {"invite": made["invite_url"]}).json()

    members = ["jogadora", "estranho"]
    assert joined == {"id": made["id"], "name": "7º B", "owner": "jogadora", "members": members}
    assert stranger_api.post(JOIN, {"invite": made["invite"].lower()}).json() == joined
    assert stranger_api.get(CLUBS).json()["results"] == [joined]
    assert made["invite"] not in stranger_api.get(f"/clubs/{made['id']}/members/").text


@pytest.mark.parametrize("name", ["", " ", "\u200b", "a" * 61, "\u0958" * 60, "a\0", 7])
def test_a_name_must_be_short_and_visible(api, name):
    answer = api.post(CLUBS, {"name": name})

    assert (answer.status_code, list(answer.json()["errors"])) == (400, ["name"])


def test_a_replaced_invitation_is_as_unknown_as_a_wrong_one(api, stranger_api, club, url):
    new = api.post(f"{url}replace-invite/").json()["invite"]

    for invite in (club.invite, "ç", "BCDFG-23456"):
        assert refusal(stranger_api.post(JOIN, {"invite": invite})) == (404, "not_found")
    page = stranger_api.get(club.invite_path)
    assert (page.status_code, club.name in page.text) == (404, False)
    assert stranger_api.post(JOIN, {"invite": new}).status_code == 200


def test_a_member_cannot_do_what_the_owner_does(member_api, club, url):
    answers = [
        member_api.patch(url, {"name": "Minha"}),
        member_api.patch(url, {"owner": "colega"}),
        member_api.delete(url),
        member_api.delete(f"{url}members/jogadora/"),
        member_api.post(f"{url}replace-invite/"),
    ]
    assert {refusal(answer) for answer in answers} == {(403, "permission_denied")}
    for page in ("table.csv", "challenges.csv", "invitation/", "invitation/replace/", "delete/"):
        assert member_api.get(club.get_absolute_url() + page).status_code == 403


@pytest.mark.parametrize("by_owner", [True, False])
def test_one_who_is_removed_or_leaves_sees_no_more(api, member_api, club, url, by_owner):
    assert (api if by_owner else member_api).delete(f"{url}members/COLEGA/").status_code == 204

    assert api.get(url).json()["members"] == ["jogadora"]
    for address in (url, club.get_absolute_url(), f"/api/v1/leaderboards/sudoku/?club={club.pk}"):
        assert member_api.get(address).status_code == 404
    assert api.delete(f"{url}members/colega/").status_code == 404
    assert api.delete(f"{url}members/a%00/").status_code == 404


def test_the_club_is_handed_to_a_member_and_nobody_else(api, member_api, stranger_api, url):
    refused = api.patch(url, {"owner": "estranho", "name": "Outra"})
    handed = api.patch(url, {"owner": "colega"}).json()

    assert list(refused.json()["errors"]) == ["owner"]
    assert (handed["owner"], handed["name"], "invite" in handed) == (
        "colega",
        "Turma Secreta",
        False,
    )
    assert member_api.delete(url).status_code == 204
    assert not Club.objects.exists()


@pytest.mark.parametrize("way", ["leaves", "closes", "is erased later"])
def test_the_longest_standing_member_takes_over(way, player, api, club, add_member, monkeypatch):
    add_member("banida", is_active=False)
    heir, _later = add_member("zeca"), add_member("ana")
    alone = services.create(player=player, name="Só eu")

    if way == "leaves":
        for each in (club, alone):
            api.post(f"{each.get_absolute_url()}leave/")
    else:
        monkeypatch.setattr(closing, "is_quick_to_delete", lambda *rows: way == "closes")
        close_account(player)

    [kept] = Club.objects.all()
    assert (kept.owner, [str(each) for each in kept.members]) == (heir, ["zeca", "ana"])
    closing.erase_closed()
    assert Club.objects.get().owner == heir


def test_clubs_and_players_have_room_for_so_many(api, member_api, stranger_api, club, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MEMBERS", 2)
    monkeypatch.setattr(limits, "MAX_CLUBS_PER_PLAYER", 1)

    assert refusal(stranger_api.post(JOIN, {"invite": club.invite})) == (409, "club_full")
    assert "This club is full" in stranger_api.get(club.invite_path).text
    assert member_api.post(JOIN, {"invite": club.invite}).status_code == 200
    assert refusal(api.post(CLUBS, {"name": "Outra"})) == (409, "limit_reached")
    other = stranger_api.post(CLUBS, {"name": "Outra"}).json()
    assert refusal(api.post(JOIN, {"invite": other["invite"]})) == (409, "limit_reached")


def test_a_club_expires_two_years_after_its_last_visit(player, club):
    services.create(player=player, name="Esquecida")
    now = timezone.now()
    with time_machine.travel(now + timedelta(days=700)):
        services.visit(player, club.pk)

    with time_machine.travel(now + timedelta(days=732)):
        tasks.forget_what_has_expired.call_local()

    assert list(Club.objects.all()) == [club]


def test_the_export_has_ones_clubs_without_their_secrets(member_api, club):
    exported = member_api.get("/api/v1/me/export/")

    [own] = exported.json()["clubs"]
    assert (own["name"], own["is_owner"]) == ("Turma Secreta", False)
    assert club.invite not in exported.text


def test_audit_finds_a_club_with_no_owner(club, capsys):
    call_command("audit")
    Membership.objects.update(is_owner=False)

    with pytest.raises(CommandError):
        call_command("audit")
    assert f"club {club.pk} has no owner" in capsys.readouterr().out


def test_staff_rename_hand_over_and_delete(club, add_member, make_api, make_player):
    staff = make_api(make_player("equipe", is_staff=True, is_superuser=True))
    heir, page = add_member("colega"), f"/admin/clubs/club/{club.pk}/"
    assert club.invite not in staff.get(f"{page}change/").text

    fields = {"name": "Turma", "hand_over_to": heir.memberships.get().pk}
    staff.post(f"{page}change/", fields, format="multipart")

    assert [(each.name, each.owner) for each in Club.objects.all()] == [("Turma", heir)]
    staff.post(f"{page}delete/", {"post": "yes"}, format="multipart")
    assert not Club.objects.exists()
