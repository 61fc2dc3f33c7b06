"""The web workers' CPU for real play, beside the last release's.

Two real servers, of one worker each, take turns. A signed-in client sends each what that version's
pages send, with the same cookies, keys and headers, and rate limits are on. A Minas round is its
commitment, a start, and a cash-out after two reveals unless one hits a mine.
"""

import re
from collections import defaultdict
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from uuid import uuid4

import requests

from tests.benchmarks import release
from tests.benchmarks.figures import Figure
from tests.servers import PASSWORD, web_site

PASSES = 6
API = "/api/v1/"


class Browser:
    def __init__(self, site, username):
        self.site, self.requests, self.bytes = site, 0, 0
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.headers.update({"Accept-Language": "pt-BR", "Accept-Encoding": "gzip"})
        site.sign_up(username)
        self.get("/accounts/login/")
        self.send("POST", "/accounts/login/", data={"login": username, "password": PASSWORD})
        self.game = self.post("sudoku/games/", {"preset": "facil"})
        self.sequence = count(1)

    def send(self, method, path, headers=(), **content):
        token = {"X-CSRFToken": self.session.cookies.get("csrftoken", "")}
        url = self.site.url + path
        answer = self.session.request(method, url, headers=token | dict(headers), **content)
        assert answer.ok, answer.text
        self.requests += 1
        self.bytes += answer.raw.tell()
        return answer

    def get(self, path):
        return self.send("GET", path)

    def post(self, route, body=None, keyed=True):
        key = {"Idempotency-Key": uuid4().hex} if keyed else {}
        return self.send("POST", API + route, key, json=body).json()

    def next_digit(self):
        """Never the last blank, so that the game stays open."""
        blanks = [cell for cell, digit in enumerate(self.game["givens"], 1) if digit == "0"]
        turn = next(self.sequence)
        return turn, blanks[turn % 20], turn % 9 + 1

    def type_digit(self):
        sequence, cell, value = self.next_digit()
        move = {"cell": cell, "value": value, "was": int(self.game["board"][cell - 1])}
        move |= {"revision": self.game["revision"], "writer": "a" * 16, "sequence": sequence}
        route = f"sudoku/games/{self.game['id']}/moves/"
        self.game = self.post(route, {"moves": [move]}, keyed=False)

    def start_round(self):
        self.get(f"{API}minas/commitment/")
        terms = {"stake": 10, "mines": 3, "client_seed": uuid4().hex[:16]}
        return self.post("minas/rounds/", terms)

    def play_round(self):
        round_ = self.start_round()
        route = f"minas/rounds/{round_['id']}/"
        for _ in range(2):
            if round_["status"] == "active":
                cell = next(cell["cell"] for cell in round_["odds"]["cells"] if cell["allowed"])
                round_ = self.post(f"{route}reveal/", {"cell": cell})
        if round_["status"] == "active":
            self.post(f"{route}cash-out/")

    def open_page(self):
        self.get("/sudoku/")


class ReleasedBrowser(Browser):
    def type_digit(self):
        _, cell, value = self.next_digit()
        route = f"sudoku/games/{self.game['id']}/"
        self.get(API + route)
        self.post(f"{route}moves/", {"moves": [{"cell": cell, "value": value}]})

    def start_round(self):
        round_ = super().start_round()
        # Its answer to a start lacks the next commitment.
        self.get(f"{API}minas/commitment/")
        return round_


# The work, its method, how many times in a pass, and the most that it may cost beside the release.
WORK = [
    ("A Sudoku digit", "type_digit", 100, 0.7),
    ("A Minas round", "play_round", 40, 1.5),
    ("A game's page", "open_page", 20, None),
]


def web_workers(site):
    return [
        pid
        for children in Path(f"/proc/{site.process.pid}/task").glob("*/children")
        for pid in children.read_text().split()
        # One that has ended has no command line.
        if (command := Path(f"/proc/{pid}/cmdline").read_text())
        and not re.search("run_huey|resource_tracker", command)
    ]


def cpu_seconds(site):
    """Of every thread of the web workers."""
    threads = [
        thread for pid in web_workers(site) for thread in Path(f"/proc/{pid}/task").iterdir()
    ]
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def measure(folder):
    with ExitStack() as stack:
        ours = stack.enter_context(web_site(folder, "--workers=1"))
        theirs = stack.enter_context(release.running(folder / "release", "--workers=1"))
        costs = defaultdict(lambda: [0, 0, 0])
        for turn in range(PASSES + 1):
            # New players, since only a day's first rounds are ranked.
            for browser in [Browser(ours, f"ana{turn}"), ReleasedBrowser(theirs, f"ana{turn}")]:
                for _, method, times, _ in WORK:
                    before = cpu_seconds(browser.site), browser.requests, browser.bytes
                    for _ in range(times):
                        getattr(browser, method)()
                    after = cpu_seconds(browser.site), browser.requests, browser.bytes
                    # The first pass warms the workers.
                    for place in range(3 if turn else 0):
                        spent = (after[place] - before[place]) / times / PASSES
                        costs[type(browser), method][place] += spent
    for work, method, _, at_most in WORK:
        seconds, sent, size = costs[Browser, method]
        yield Figure(
            work=f"{work}: {sent:.1f} requests, {size:,.0f} bytes",
            ours=1000 * seconds,
            unit="ms of CPU",
            beside=f"release {release.RELEASE}",
            peer=1000 * costs[ReleasedBrowser, method][0],
            at_most=at_most,
        )
