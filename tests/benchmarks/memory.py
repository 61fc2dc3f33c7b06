"""The resident memory of one web worker, after an hour's worth of mixed requests.

An hour's worth is a request a second: twelve players, four at a time and without pausing, each play
the day that docs/benchmarks.md supposes, look at every kind of page, and work on a usual map. Staff
open the admin and the API's docs. Halfway, the largest map is imported, shown, edited and exported.
The size is Linux's VmRSS, which counts in full the pages shared with the other workers.
"""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener
from uuid import uuid4

from extratores import bounds
from tests.benchmarks.archives import MAPS, USUAL, hilly_archive, upload
from tests.benchmarks.figures import CannotMeasure, Figure
from tests.servers import run_command, running_site

PLAYERS, AT_A_TIME = 12, 4
AN_HOURS_REQUESTS = 3600
PASSWORD = "dominó-e-peteca-77"
API = "/api/v1/"
PAGES = """
    / /accounts/ /accounts/export/ /leaderboards/ /api/v1/leaderboards/sudoku/ /api/v1/me/export/
    /minas/ /minas/rules/ /minas/lab/ /minas/verify/ /minas/history/ /minas/history/ledger/
    /minas/history/rounds.csv /minas/history/ledger.csv /api/v1/minas/statistics/
    /api/v1/minas/lab/strategy/?mines=5&target=3
    /api/v1/minas/lab/outcomes/?mines=4&cells=2,3,5&rounds=200&stake=10
    /sudoku/ /sudoku/techniques/ /sudoku/import/ /sudoku/print/ /sudoku/profile/
    /extratores/ /extratores/rule/ /extratores/maps/
"""


class Visitor:
    """A signed-in browser. Any answer that is an error raises."""

    def __init__(self, site, username):
        self.site, self.requests = site, 0
        self._cookies = CookieJar()
        self._browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._cookies))
        self.get("/accounts/login/")
        self.submit("/accounts/login/", login=username, password=PASSWORD)
        assert self.get(f"{API}me/")["username"] == username

    def get(self, path):
        return self._send(path, None, {})

    def download(self, path):
        return self._send(path, None, {"Accept-Encoding": "gzip"})

    def post(self, path, **body):
        headers = {"Content-Type": "application/json", "Idempotency-Key": uuid4().hex}
        return self._send(path, json.dumps(body).encode(), headers | self._credentials())

    def submit(self, path, **form):
        return self._send(path, urlencode(form).encode(), self._credentials())

    def import_map(self, archive):
        self.requests += 1
        answer = upload(self.site, self._credentials(), archive)
        assert answer.status == 201, answer.text
        return answer.json()["maps"][0]["id"]

    def _credentials(self):
        cookies = {cookie.name: cookie.value for cookie in self._cookies}
        header = "; ".join(map("=".join, cookies.items()))
        return {"Cookie": header, "X-CSRFToken": cookies["csrftoken"]}

    def _send(self, path, body, headers):
        self.requests += 1
        with self._browser.open(Request(self.site.url + path, body, headers), timeout=60) as answer:
            is_json = answer.headers["Content-Type"] == "application/json"
            is_packed = "Content-Encoding" in answer.headers
            return json.load(answer) if is_json and not is_packed else answer.read()


def play_minas(visitor):
    for turn in range(20):
        round_ = visitor.post(f"{API}minas/rounds/", stake=10, mines=3 + turn % 3)
        route = f"{API}minas/rounds/{round_['id']}/"
        for action, body in [("reveal", {"random": True})] * 3 + [("cash-out", {})]:
            if round_["status"] == "active":
                round_ = visitor.post(f"{route}{action}/", **body)
        visitor.get(f"{API}minas/commitment/")
    visitor.download(f"/minas/history/{round_['id']}/")


def play_sudoku(visitor):
    game = visitor.post(f"{API}sudoku/games/", preset="medio")
    route = f"{API}sudoku/games/{game['id']}/"
    for kind in ["errors", "missing", "step"]:
        visitor.post(f"{route}hints/", kind=kind)
    blanks = [cell for cell, digit in enumerate(game["board"], 1) if digit in "0."]
    for turn in range(100):
        visitor.post(f"{route}moves/", moves=[{"cell": blanks[turn % 20], "value": turn % 9 + 1}])
    visitor.post(f"{route}abandon/")
    visitor.download(f"/sudoku/games/{game['id']}/review/")
    visitor.post(f"{API}sudoku/analyse/", puzzle=game["board"])
    visitor.submit("/sudoku/print/", preset="facil", count=2)


def plan_on(visitor, archive, placements):
    map_id = visitor.import_map(archive)
    route = f"{MAPS}{map_id}/"
    deposits = visitor.get(route)["deposits"]
    for part in ["relief/", "export/", "deposits/", "report/"]:
        visitor.download(route + part)
    for page in ["edit", "report"]:
        visitor.download(f"/extratores/maps/{map_id}/{page}/")
    best = visitor.post(f"{route}optimise/", extractors={"armmex": placements})["placements"]
    plan = visitor.post(f"{API}extratores/plans/", map=map_id, name="Abertura")
    plan_route = f"{API}extratores/plans/{plan['id']}/"
    for placement in best:
        spot = {key: placement[key] for key in ["type", "x", "y"]}
        visitor.get(f"{route}site/?{urlencode(spot)}")
        visitor.get(f"{route}income/?{urlencode(spot)}")
        visitor.post(f"{plan_route}placements/", **spot)
    visitor.post(f"{plan_route}simulate/", seconds=600, energy_income=20, energy_capacity=1000)
    visitor.download(f"{plan_route}export/")
    return deposits


def browse(visitor):
    for path in PAGES.split():
        visitor.download(path)
    for path in set(re.findall(r'"(/static/[^"#]+)', visitor.get("/").decode())):
        visitor.download(path)


def administer(staff):
    for path in sorted(set(re.findall(r'href="(/admin/\w+/\w+/)"', staff.get("/admin/").decode()))):
        if row := re.search(rf'href="({path}[^/"]+/change/)', staff.get(path).decode()):
            staff.download(row[1])
    staff.download("/api/docs/")
    staff.download("/api/schema/")


def megabytes(site, measure):
    children = Path(f"/proc/{site.process.pid}/task/{site.process.pid}/children").read_text()
    [worker] = [
        pid
        for pid in children.split()
        if "run_huey" not in Path(f"/proc/{pid}/cmdline").read_text()
    ]
    status = Path(f"/proc/{worker}/status").read_text()
    return int(re.search(rf"{measure}:\s*(\d+) kB", status)[1]) / 1024


def measure(folder):
    if not Path("/proc/thread-self/children").exists():
        raise CannotMeasure("memory is read from Linux's /proc")
    usual, largest = hilly_archive(*USUAL), hilly_archive(bounds.MAP_SIDE, bounds.DEPOSITS)
    with (
        running_site(folder, "--workers=1", TABULEIRO_RATE_LIMITS="off") as site,
        ThreadPoolExecutor(AT_A_TIME) as threads,
    ):

        def arrive_and_play(number):
            site.sign_up(f"jogadora{number}")
            visitor = Visitor(site, f"jogadora{number}")
            for activity in [play_minas, play_sudoku, browse]:
                activity(visitor)
            return visitor

        made = run_command(
            folder,
            *["createsuperuser", "--noinput", "--username=equipe", "--email=equipe@example.com"],
            DJANGO_SUPERUSER_PASSWORD=PASSWORD,
        )
        assert made.returncode == 0, made.stderr
        visitors = [staff := Visitor(site, "equipe")]
        for first in range(0, PLAYERS, AT_A_TIME):
            for visitor in list(threads.map(arrive_and_play, range(first, first + AT_A_TIME))):
                plan_on(visitor, usual, placements=20)
                visitors.append(visitor)
            administer(staff)
            if first == AT_A_TIME:
                plan_on(staff, largest, placements=20)
        after, peak = megabytes(site, "VmRSS"), megabytes(site, "VmHWM")
    requests = sum(visitor.requests for visitor in visitors)
    yield Figure(work=f"A web worker after {requests:,} mixed requests", ours=after, unit="MB")
    yield Figure(work="The same worker at its peak", ours=peak, unit="MB")
