"""Keep what a release stores, for every later one to open. Run it once for each release:

TABULEIRO_COMMAND=<the release's own tabuleiro> uv run python -m tests.stored.make <release>
"""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.request import Request

import requests

from tests.extratores.formats.writer import sample_archive
from tests.faults.clients import moves_to_solve, rank_instant_solves
from tests.servers import PASSWORD, run_command, run_sql, running_site

USERNAME = "joão"
FAR_FUTURE = "2999-01-01 00:00:00"
PUZZLE = "000456789456789123789123456231564897564807231897231564312645978645978312978312640"
DEPOSIT = {"x": 8, "y": 8, "width": 2, "height": 2, "metal": 200}
MAP = {"name": "Vale", "width": 16, "height": 16, "surface_metal": 1, "deposits": [DEPOSIT]}
SPOT = {"type": "armmex", "x": 8, "y": 8}


class Caller:
    def __init__(self, site, headers):
        self.site, self.headers, self.keyed = site, headers, []

    def post(self, route, body=None, key=None):
        keyed = {"Idempotency-Key": key} if key else {}
        answer = self.site.post(f"/api/v1/{route}", body, **self.headers, **keyed)
        assert answer.status in (200, 201), answer.text
        if key:
            self.keyed.append({"route": route, "body": body, "key": key, "answer": answer.json()})
        return answer.json()

    def read(self, route):
        answer = self.site.get(f"/api/v1/{route}", **self.headers)
        assert answer.status == 200, f"{route}: {answer.text}"
        return answer.json()

    def upload(self, route, content):
        head = b'--part\r\nContent-Disposition: form-data; name="file"; filename="a.ufo"\r\n\r\n'
        headers = self.headers | {"Content-Type": "multipart/form-data; boundary=part"}
        body = head + content + b"\r\n--part--\r\n"
        return self.site.send(Request(f"{self.site.url}/api/v1/{route}", body, headers)).json()

    def record(self, routes):
        answers = {route: self.read(route) for route in routes}
        return {"headers": self.headers, "answers": answers, "keyed": self.keyed}


def cookies_of(site, username=None):
    """The headers of a browser: a guest's, or else one that has signed in."""
    with requests.Session() as browser:
        browser.trust_env = False
        browser.get(f"{site.url}/api/v1/minas/commitment/")
        if username:
            form = {"login": username, "password": PASSWORD}
            form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
            browser.post(f"{site.url}/accounts/login/", form)
        cookie = "; ".join(map("=".join, browser.cookies.items()))
        return {"Cookie": cookie, "X-CSRFToken": browser.cookies["csrftoken"]}


def play_minas(caller):
    for mines in [3, 3, 3, 3, 4, 4, 5]:
        start = {"stake": 20, "mines": mines, "client_seed": "ação"}
        route = f"minas/rounds/{caller.post('minas/rounds/', start)['id']}/"
        if caller.post(f"{route}reveal/", {"cell": 4})["status"] == "active":
            caller.post(f"{route}cash-out/")
    abandoned = caller.post("minas/rounds/", {"stake": 10, "mines": 5})
    caller.post(f"minas/rounds/{abandoned['id']}/abandon/")
    caller.post("minas/rounds/", {"stake": 50, "mines": 3}, key="a round")
    return ["minas/rounds/", "minas/statistics/"]


def play_sudoku(caller, first):
    """Solve one game, give one up, and leave one paused and another running."""
    routes = ["sudoku/games/"]
    for ending, start in [
        ("solve", first),
        ("abandon", {"puzzle": PUZZLE}),
        ("pause", {"preset": "medio"}),
        ("leave", {"preset": "facil"}),
    ]:
        game = caller.post("sudoku/games/", start, key=f"a game to {ending}")
        route, moves = f"sudoku/games/{game['id']}/", moves_to_solve(game)
        caller.post(f"{route}hints/", {"kind": "step"})
        if ending != "solve":
            wrong = moves[3] | {"value": moves[3]["value"] % 9 + 1}
            moves = [*moves[:3], wrong, {"cell": moves[-1]["cell"], "notes": [1, 3, 9]}]
        caller.post(f"{route}moves/", {"moves": moves})
        if ending in {"abandon", "pause"}:
            caller.post(f"{route}hints/", {"kind": "errors"})
            caller.post(f"{route}{ending}/")
        routes.append(route)
    return routes


def plan_on_an_imported_map(player):
    [map_] = player.upload("extratores/maps/import/", sample_archive())["maps"]
    route = f"extratores/maps/{map_['id']}/"
    best = player.post(f"{route}optimise/", {"extractors": {"armmex": 3}})["placements"]
    plan = player.post("extratores/plans/", {"map": map_["id"], "name": "Já", "placements": best})
    plan_route = f"extratores/plans/{plan['id']}/"
    token = player.post(f"{plan_route}share/")["share_url"].split("/")[-2]
    return [route, f"{route}relief/", plan_route], f"extratores/shared-plans/{token}/"


def plan_on(caller, map_):
    plan = {"map": map_["id"], "name": "Abertura", "placements": [SPOT]}
    return [f"extratores/plans/{caller.post('extratores/plans/', plan)['id']}/"]


def standings(caller):
    boards = [board["slug"] for board in caller.read("leaderboards/")["results"]]
    today = caller.read("me/export/")["standings"]
    [day] = {row["first_day"] for row in today if row["period"] == "day"}
    periods = [f"period={period}&date={day}" for period in ("day", "week", "all")]
    return [f"leaderboards/{board}/?{period}" for board in boards for period in periods]


def play(site, folder):
    """The files to keep, by name."""
    player = Caller(site, site.sign_up(USERNAME))
    site.sign_up("Conceição")
    rival = Caller(site, cookies_of(site, "Conceição"))
    guest = Caller(site, cookies_of(site))
    reading = {"username": USERNAME, "password": PASSWORD, "name": "só lê", "read_only": True}
    reader = Caller(site, {"Authorization": f"Bearer {player.post('tokens/', reading)['token']}"})
    # Or else the tests would fail once these had expired.
    run_sql(folder, f"UPDATE knox_authtoken SET expiry = '{FAR_FUTURE}'")
    run_sql(folder, f"UPDATE django_session SET expire_date = '{FAR_FUTURE}'")

    # Before instant solves are allowed, so that this one is held for review.
    held = rival.post("sudoku/games/", {"preset": "dificil"})
    rival.post(f"sudoku/games/{held['id']}/moves/", {"moves": moves_to_solve(held)})
    rank_instant_solves(folder)

    account = ["me/", "minas/wallet/", "minas/ledger/"]
    maps, shared = plan_on_an_imported_map(player)
    own_map = rival.post("extratores/maps/", MAP)
    public_map = guest.read("extratores/maps/")["results"][0]
    players = [*account, *maps, *play_minas(player), *play_sudoku(player, {"daily": True})]
    rivals = [*account, *play_minas(rival), *play_sudoku(rival, {"preset": "facil"})]
    rivals += [f"extratores/maps/{own_map['id']}/", *plan_on(rival, own_map)]
    guests = [shared, *play_minas(guest), *play_sudoku(guest, {"preset": "facil"})]
    guests += plan_on(guest, public_map)
    return {
        "answers.json": player.record([*players, *standings(player)])["answers"],
        "callers.json": {
            "a read-only token": reader.record(["me/"]),
            "a token": player.record(["tokens/", "me/export/"]),
            "a session": rival.record(rivals),
            "a guest": guest.record(guests),
        },
        "map.json": player.read(f"{maps[0]}export/"),
    }


def main(release):
    target = Path(__file__).resolve().parent / release
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with running_site(folder, "--workers=1") as site:
            files = play(site, folder)
        target.mkdir()
        run_sql(folder, "DELETE FROM sudoku_puzzle WHERE in_pool")
        assert run_command(folder, "backup", str(target / "site.backup")).returncode == 0
        with closing(sqlite3.connect(folder / "data/tabuleiro.sqlite3")) as database:
            dump = "\n".join(database.iterdump())
    (target / "database.sql.gz").write_bytes(gzip.compress(dump.encode()))
    for name, content in files.items():
        (target / name).write_text(json.dumps(content, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
