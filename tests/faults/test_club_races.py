"""A club keeps one owner, and each member once, whatever arrives together at two workers."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.servers import PASSWORD, ready_site, run_command, run_sql

pytestmark = pytest.mark.slow
MEMBERS = "SELECT club_id, player_id, is_owner FROM clubs_membership ORDER BY player_id"


def test_joins_and_closing_accounts_leave_one_owner_who_survives_a_restore(tmp_path):
    with ready_site(tmp_path, "--workers=2", TABULEIRO_RATE_LIMITS="off") as site:
        owner, *others, last = (site.sign_up(f"jogador{letter}") for letter in "abcdefgh")
        club = site.post("/api/v1/clubs/", {"name": "Turma"}, **owner).json()

        def together(route, body, callers):
            gate = Barrier(len(callers))

            def send(signed):
                gate.wait(120)
                return site.post(f"/api/v1/{route}", body, **signed).status

            with ThreadPoolExecutor(len(callers)) as pool:
                return set(pool.map(send, callers))

        assert together("clubs/join/", {"invite": club["invite"]}, [*others, last] * 2) == {200}
        assert len(run_sql(tmp_path, MEMBERS)) == 8
        assert together("me/close/", {"password": PASSWORD}, [owner, *others]) == {204}
        left = site.get(f"/api/v1/clubs/{club['id']}/", **last).json()

    assert (left["owner"], left["members"]) == ("jogadorh", ["jogadorh"])
    backup, restored = tmp_path / "site.backup", tmp_path / "restored"
    restored.mkdir()
    for folder, *command in [
        (tmp_path, "backup", backup),
        (restored, "restore", backup),
        (restored, "audit"),
    ]:
        done = run_command(folder, *map(str, command))
        assert done.returncode == 0, done.stdout + done.stderr
    for query in (MEMBERS, "SELECT * FROM clubs_club"):
        assert run_sql(restored, query) == run_sql(tmp_path, query)
