"""A live race on two servers that share one database, and which are killed in the middle of it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from threading import Barrier

import pytest

from tests.faults.clients import GAMES, Client, moves_to_solve
from tests.servers import ready_site, run_command, run_sql, wait_for

CHALLENGES = "sudoku/challenges/"
RACERS = 8

pytestmark = pytest.mark.slow


@contextmanager
def two_sites(folder):
    """Leaving kills them, with no time to tidy up."""
    with ExitStack() as stack:
        yield [stack.enter_context(ready_site(folder, "--workers=1")) for _ in range(2)]


def together(sites, requests):
    """Each is a client, a path and perhaps a body. It goes to both sites, and all go at once."""
    sendings = [(site, *request) for request in requests for site in sites]
    gate = Barrier(len(sendings))

    def send(site, client, path, body=None):
        gate.wait(120)
        return site.post(f"/api/v1/{path}", body, **client.headers)

    with ThreadPoolExecutor(len(sendings)) as threads:
        answers = list(threads.map(lambda sending: send(*sending), sendings))
    assert max(answer.status for answer in answers) < 500, sites[0].errors.read_text()
    return answers


def test_parallel_joins_starts_and_last_moves_leave_one_table_that_survives_a_kill(tmp_path):
    with two_sites(tmp_path) as sites:
        host, *others = racers = [Client(sites[n % 2], f"p{'abcdefgh'[n]}") for n in range(RACERS)]
        path = f"{CHALLENGES}{host.post(CHALLENGES, {'preset': 'facil', 'live': True})['id']}/"
        together(sites, [(each, f"{path}join/") for each in racers[:4]])
        # The rest arrive with the start, and each must get one game whichever comes first.
        answers = together(
            sites, [(host, f"{path}start/"), *((each, f"{path}join/") for each in others)]
        )
        assert {answer.status for answer in answers} == {200}
        assert answers[0].json()["starts_at"] == answers[1].json()["starts_at"]
        wait_for(lambda: host.get(path)["game"])
        games = [each.get(path)["game"] for each in racers]
        assert run_sql(
            tmp_path, "SELECT COUNT(*), COUNT(DISTINCT created_at) FROM sudoku_game"
        ) == [(RACERS, 1)]
        *most, last = moves_to_solve(games[0])
        routes = [
            (each, f"{GAMES}{game['id']}/moves/") for each, game in zip(racers, games, strict=True)
        ]
        together(sites, [(*route, {"moves": most}) for route in routes])

    with two_sites(tmp_path) as sites:
        host.site = sites[0]
        assert [row["filled"] for row in host.get(path)["results"]] == [len(most)] * RACERS
        endings = [(*route, {"moves": [last]}) for route in routes]
        answers = together(sites, endings[:4])
        answers += together(sites, [*endings[4:], (host, f"{path}close/")])[:-2]
        rematches = together(sites, [(each, f"{path}rematch/") for each in racers[:3]])
        table = host.get(path)["results"]

    solved = [answer.json() for answer in answers if answer.status == 200]
    scores = {each.username: game["score"] for each, game in zip(racers, solved, strict=True)}
    ranked = {row["name"]: row for row in table if row["rank"]}
    assert {each.username for each in racers[:4]} <= set(ranked)
    for name, row in ranked.items():
        ahead = [other for other in ranked if scores[other] > scores[name]]
        assert (row["score"], row["rank"]) == (scores[name], len(ahead) + 1)
    assert sorted(answer.status for answer in rematches) == [200] * 5 + [201]
    assert len({answer.json()["id"] for answer in rematches}) == 1
    # The audit checks every entry against its game.
    copy, backup = tmp_path / "copy", str(tmp_path / "race.backup")
    copy.mkdir()
    for folder, *command in [
        (tmp_path, "audit"),
        (tmp_path, "backup", backup),
        (copy, "restore", backup),
    ]:
        done = run_command(folder, *command)
        assert done.returncode == 0, done.stdout + done.stderr
    for name in ("challenge", "entry"):
        rows = f"SELECT * FROM sudoku_{name} ORDER BY id"
        assert run_sql(copy, rows) == run_sql(tmp_path, rows)
