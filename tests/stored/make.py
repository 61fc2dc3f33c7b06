"""Keep what today's version stores, for every later one to open. Run it once for each release:

uv run python -m tests.stored.make 0.1
"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.request import Request

from sudoku.rules.solver import solutions
from tests.extratores.formats.writer import sample_archive
from tests.servers import run_command, run_sql, running_site

USERNAME = "joão"


class Player:
    def __init__(self, site):
        self.site = site
        self.signed = site.sign_up(USERNAME)

    def post(self, route, body=None):
        answer = self.site.post(f"/api/v1/{route}", body, **self.signed)
        assert answer.status in (200, 201), answer.text
        return answer.json()

    def read(self, route):
        return self.site.get(f"/api/v1/{route}", **self.signed).json()

    def upload(self, route, content):
        head = b'--part\r\nContent-Disposition: form-data; name="file"; filename="a.ufo"\r\n\r\n'
        headers = self.signed | {"Content-Type": "multipart/form-data; boundary=part"}
        body = head + content + b"\r\n--part--\r\n"
        return self.site.send(Request(f"{self.site.url}/api/v1/{route}", body, headers)).json()


def play_minas(player):
    for mines in [3, 3, 3, 4, 4, 5]:
        start = {"stake": 20, "mines": mines, "client_seed": "ação"}
        route = f"minas/rounds/{player.post('minas/rounds/', start)['id']}/"
        if player.post(f"{route}reveal/", {"cell": 4})["status"] == "active":
            player.post(f"{route}cash-out/")
    player.post("minas/rounds/", {"stake": 50, "mines": 3})
    return ["minas/wallet/", "minas/rounds/", "minas/ledger/", "leaderboards/minas-profit/"]


def play_sudoku(player):
    routes = ["leaderboards/sudoku/", "leaderboards/sudoku-daily/"]
    for start, is_finished in [({"daily": True}, True), ({"preset": "facil"}, False)]:
        game = player.post("sudoku/games/", start)
        route = f"sudoku/games/{game['id']}/"
        [solution] = solutions(game["givens"])
        blanks = [cell for cell in range(81) if game["givens"][cell] == "0"]
        moves = [{"cell": cell + 1, "value": int(solution[cell])} for cell in blanks]
        player.post(f"{route}hints/", {"kind": "step"})
        if not is_finished:
            moves = [*moves[:3], {"cell": blanks[-1] + 1, "notes": [1, 3, 9]}]
        player.post(f"{route}moves/", {"moves": moves})
        routes.append(route)
    return routes


def plan_extractors(player):
    [map_] = player.upload("extratores/maps/import/", sample_archive())["maps"]
    route = f"extratores/maps/{map_['id']}/"
    best = player.post(f"{route}optimise/", {"extractors": {"armmex": 3}})["placements"]
    plan = player.post("extratores/plans/", {"map": map_["id"], "name": "Já", "placements": best})
    return [route, f"{route}relief/", f"extratores/plans/{plan['id']}/"]


def main(release):
    target = Path(__file__).parent / release
    target.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with running_site(folder, "--workers=1") as site:
            run_sql(folder, "UPDATE sudoku_difficultypreset SET min_seconds = 0")
            player = Player(site)
            routes = [*play_minas(player), *play_sudoku(player), *plan_extractors(player)]
            answers = {route: player.read(route) for route in routes}
            exported = player.read(f"{routes[-3]}export/")
        run_sql(folder, "DELETE FROM sudoku_puzzle WHERE in_pool")
        assert run_command(folder, "backup", str(target / "site.backup")).returncode == 0
        with closing(sqlite3.connect(folder / "data/tabuleiro.sqlite3")) as database:
            dump = "\n".join(database.iterdump())
    (target / "database.sql.gz").write_bytes(gzip.compress(dump.encode()))
    for name, content in [("answers.json", answers), ("map.json", exported)]:
        (target / name).write_text(json.dumps(content, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
