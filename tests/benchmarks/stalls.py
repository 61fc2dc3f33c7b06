"""How long a bystander waits while another caller, or the site's clean-up, does its worst.

One `serve` on SQLite, with one web worker and no rate limits. The bystander makes ten Sudoku moves
a second from a process of its own. Each load runs at its usual size, and at ten times it or as near
as the limits allow. The clean-up is the background worker's own task, called from this process
again and again until it is done, so that nothing waits for the schedule.
"""

import os
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import get_context
from statistics import median
from urllib.parse import urlsplit
from uuid import uuid4

import django
import requests

from tests.benchmarks import heavy_data
from tests.benchmarks.downloads import CSV, EXPORT, PLAN_LIST, SETTINGS, analyse, fetch, signed_in
from tests.benchmarks.figures import Figure
from tests.benchmarks.heavy_data import API, GIVENS, scaled
from tests.benchmarks.sudoku_player import SudokuPlayer
from tests.servers import PASSWORD, environment, web_site

SECONDS_A_MOVE = 0.1
IDLE_SECONDS = max(2, scaled(10))
# A load that is over sooner is repeated, or it might fall between two moves.
LEAST_SECONDS = max(1, scaled(3))
MOST_TIMES_IDLE = 25


def keep_moving(player, stop, results):
    moves = []
    while not stop.is_set():
        began = time.monotonic()
        is_accepted = player.move()
        moves.append((began, time.monotonic(), is_accepted))
        time.sleep(max(0, began + SECONDS_A_MOVE - time.monotonic()))
        if len(moves) == 3:
            results.put("warm")
    results.put(moves[3:])


@contextmanager
def watching(player):
    """Yields a list that afterwards holds each move's start, end and success."""
    spawn = get_context("spawn")
    stop, results, moves = spawn.Event(), spawn.Queue(), []
    process = spawn.Process(target=keep_moving, args=(player, stop, results), daemon=True)
    process.start()
    results.get(timeout=120)
    try:
        yield moves
    finally:
        stop.set()
        moves += results.get(timeout=120)
        process.join()


class Loads:
    def __init__(self, site, folder):
        self.site, self.folder = site, folder
        os.environ.update(
            environment(folder, DJANGO_SETTINGS_MODULE="site_config.settings", **SETTINGS)
        )
        django.setup()

    def all(self):
        """Each load's name and work. What comes between them is preparation, and is not timed."""
        site, folder = self.site, self.folder
        for times in (1, 10):
            zeros = scaled(100_000 * times)
            yield f"A guest's keyed move with {zeros:,} notes", repeated(self.long_move(zeros))
            stalled = scaled(16 * times)
            yield f"{stalled} bodies sent by half", partial(self.send_halves, stalled)
            # Past 120, an address is refused.
            pupils = scaled(min(40 * times, 120))
            yield f"{pupils} sign-ups at once", partial(self.sign_up, pupils)

            rounds, name = scaled(50_000 * times), f"bia{times}"
            token = heavy_data.account_with_rounds(site, folder, name, rounds)
            cookie = signed_in(site, name)
            yield f"The CSV of {rounds:,} rounds", repeated(partial(fetch, site, CSV, cookie))
            yield "That account's export", repeated(partial(fetch, site, EXPORT, token))
            if times == 1:
                # Past 30, a player is refused.
                for paused in (4, max(5, scaled(30))):
                    yield f"{paused} of its CSVs, paused", partial(self.pause, paused, cookie)
            yield "Closing and erasing that account", partial(self.close, token)

            keys = scaled(200_000 * times)
            heavy_data.add_expired_keys(folder, "ana", keys)
            yield f"Expiring {keys:,} idempotency keys", self.expire_keys

            # A page holds no more than 50.
            plans = scaled(min(30 * times, 50))
            planner = heavy_data.account_with_plans(site, f"caio{times}", plans)
            yield f"Listing {plans} full plans", repeated(partial(fetch, site, PLAN_LIST, planner))
        for name, text in [
            ("500 kB of one-digit lines", heavy_data.SHORT_LINES),
            ("a valid file of 500 kB", heavy_data.VALID_PUZZLES),
        ]:
            yield f"Analysing {name}", repeated(partial(analyse, site, text))

    def long_move(self, zeros):
        guest = requests.Session()
        guest.trust_env = False
        games = f"{self.site.url}{API}sudoku/games/"
        game = guest.post(games, json={"puzzle": GIVENS}).json()["id"]
        body = f'{{"moves": [{{"cell": 1, "notes": {[0] * zeros}}}]}}'
        headers = {"X-CSRFToken": guest.cookies["csrftoken"], "Content-Type": "application/json"}

        def send():
            keyed = headers | {"Idempotency-Key": uuid4().hex}
            answer = guest.post(f"{games}{game}/moves/", body, headers=keyed)
            assert (answer.status_code, len(answer.content) < 1000) == (400, True)

        return send

    def send_halves(self, count):
        head = f"POST {API}accounts/", "Content-Type: application/json\r\nContent-Length: 2000"
        with self._connections(count, *head, body=" " * 1000):
            time.sleep(LEAST_SECONDS)

    def pause(self, count, cookie):
        with self._connections(count, f"GET {CSV}", f"Cookie: {cookie['Cookie']}") as connections:
            for connection in connections:
                assert connection.recv(12, socket.MSG_WAITALL).endswith(b"200")
            time.sleep(LEAST_SECONDS)

    @contextmanager
    def _connections(self, count, request, headers, body=""):
        address = urlsplit(self.site.url)
        text = f"{request} HTTP/1.1\r\nHost: {address.netloc}\r\n{headers}\r\n\r\n{body}"
        with ExitStack() as stack:
            connections = [stack.enter_context(socket.socket()) for _ in range(count)]
            for connection in connections:
                # So that the system does not take the download off the server's hands.
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                connection.settimeout(600)
                connection.connect((address.hostname, address.port))
                connection.sendall(text.encode())
            yield connections

    def sign_up(self, count):
        def one(_number):
            with requests.Session() as session:
                session.trust_env = False
                account = {"username": uuid4().hex, "password": PASSWORD}
                return session.post(f"{self.site.url}{API}accounts/", json=account, timeout=600)

        with ThreadPoolExecutor(count) as threads:
            assert {answer.status_code for answer in threads.map(one, range(count))} == {201}

    def close(self, token):
        from site_config import tasks
        from site_config.accounts.closing import closed_accounts

        assert self.site.post(f"{API}me/close/", {"password": PASSWORD}, **token).status == 204
        while closed_accounts().exists():
            tasks.erase_closed_accounts.call_local()

    def expire_keys(self):
        from site_config import tasks
        from site_config.api.models import IdempotencyKey

        while IdempotencyKey.objects.filter(player__username="ana").exists():
            tasks.forget_what_has_expired.call_local()


def repeated(work):
    def run():
        deadline = time.monotonic() + LEAST_SECONDS
        while time.monotonic() < deadline:
            work()

    return run


def timed(name, work):
    print(f"  {name}", file=sys.stderr, flush=True)
    began = time.monotonic()
    work()
    # Time for one more move, so that even the briefest load has one.
    time.sleep(2 * SECONDS_A_MOVE)
    return name, began, time.monotonic()


def measure(folder):
    with (
        web_site(folder, "--workers=1", **SETTINGS) as site,
        watching(SudokuPlayer(site, "ana")) as moves,
    ):
        idle = timed("Nothing", partial(time.sleep, IDLE_SECONDS))
        loads = []
        for name, work in Loads(site, folder).all():
            # A move that the preparation held up must be over.
            time.sleep(1)
            loads.append(timed(name, work))

    def during(_name, began, ended):
        return [(end - start, ok) for start, end, ok in moves if start < ended and end > began]

    usual = median(wait for wait, _ok in during(*idle))
    for name, began, ended in loads:
        yield Figure(
            work=f"{name} ({ended - began:.0f} s)",
            ours=1000 * max(wait for wait, _ok in during(name, began, ended)),
            unit="ms at worst",
            beside="the idle median",
            peer=1000 * usual,
            at_most=MOST_TIMES_IDLE,
        )
    errors = sum(not ok for load in loads for _wait, ok in during(*load))
    yield Figure(work="The bystander's errors", ours=errors, unit="in all", at_most=0)
