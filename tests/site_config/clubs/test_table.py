import csv
from dataclasses import replace
from datetime import datetime

import pytest

from site_config import games
from site_config.clubs import services
from site_config.games import ClubChallenge, ClubEntry

MARCH = {"since": "2026-03-01", "until": "2026-03-31"}


@pytest.fixture(autouse=True)
def _challenges(player, add_member, club, monkeypatch):
    ana, bia, gone = add_member("ana"), add_member("=bia"), add_member("saiu")
    add_member("quieta")
    services.remove(player=player, club_id=club.pk, username="saiu")

    def challenge(title, made, *results):
        entries = [
            ClubEntry(player_id=who.pk, rank=rank, score=score, seconds=score and 60)
            for who, rank, score in results
        ]
        made = datetime.fromisoformat(f"2026-{made}-03:00")
        return ClubChallenge(
            title=title, facts=["Fácil"], url="/", created_at=made, is_open=False, entries=entries
        )

    held = [
        challenge("Antes", "02-28T23:59", (ana, 1, 999)),
        challenge("=1+1", "03-01T00:00", (bia, 3, 100), (gone, 1, 900), (ana, 2, 300)),
        challenge("Vazio", "03-15T12:00"),
        challenge("Último", "03-31T23:59", (ana, None, None), (bia, 1, 200), (player, 2, 0)),
        challenge("Depois", "04-01T00:00", (ana, 1, 999)),
    ]
    game = replace(
        games._registry["sudoku"],
        club_challenges=lambda club_id, since, until: [
            each for each in held if since <= each.created_at < until
        ],
    )
    monkeypatch.setitem(games._registry, "sudoku", game)


def rows_of(api, club, name):
    text = api.get(club.get_absolute_url() + name, MARCH).getvalue().decode("utf-8-sig")
    return list(csv.reader(text.splitlines()))[1:]


def test_it_adds_up_the_members_scores_between_two_local_days(api, club):
    assert rows_of(api, club, "table.csv") == [
        ["1", "'=bia", "2", "2", "300"],
        ["1", "ana", "2", "1", "300"],
        ["3", "jogadora", "1", "1", "0"],
        ["", "quieta", "0", "0", "0"],
    ]


def test_the_challenges_file_has_every_entry(api, club):
    first, last = (
        ["2026-03-01 00:00:00", "'=1+1", "Fácil"],
        ["2026-03-31 23:59:00", "Último", "Fácil"],
    )

    assert rows_of(api, club, "challenges.csv") == [
        [*first, "ana", "2", "60", "300"],
        [*first, "'=bia", "3", "60", "100"],
        ["2026-03-15 12:00:00", "Vazio", "Fácil", "", "", "", ""],
        [*last, "'=bia", "1", "60", "200"],
        [*last, "jogadora", "2", "0", "0"],
        [*last, "ana", "", "", ""],
    ]


@pytest.mark.parametrize(
    ("since", "until", "reason"),
    [
        ("2026-03-02", "2026-03-01", "comes before the first"),
        ("2026-03-02", "9999-12-31", "from 2000 to 2999"),
        ("ontem", "", "Enter a valid date"),
    ],
)
def test_a_bad_range_is_explained(api, club, since, until, reason):
    for page in ("", "table.csv"):
        answer = api.get(club.get_absolute_url() + page, {"since": since, "until": until})
        assert (answer.status_code, reason in answer.text) == (400, True)
