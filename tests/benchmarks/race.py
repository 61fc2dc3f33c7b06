"""A live race of 40 on one web worker, and the CPU of a poll that finds nothing new.

Each racer has a session's cookies, as a page has. It asks for the table a second after each answer,
and fills a cell every three seconds. A move's delay runs from sending it until a rival has a table
that counts it, for every move and every rival. Drawing that table is not included. Then unchanged
polls take turns with `GET me/`, and the figure is the worker's CPU.
"""

import asyncio
import random
import time
from contextlib import AsyncExitStack

from tests.benchmarks.figures import CannotMeasure, Figure
from tests.benchmarks.load import Connection, p99
from tests.benchmarks.play import API, Browser, cpu_seconds
from tests.faults.clients import moves_to_solve
from tests.servers import ready_site

RACERS = 40
MOVES = 20
MOVE_SECONDS = 3
POLL_SECONDS = 1
PASSES, REQUESTS_IN_A_PASS = 10, 100


def headers_of(browser):
    cookies = browser.session.cookies
    return {
        "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        "X-CSRFToken": cookies["csrftoken"],
        "Accept-Language": "pt-BR",
    }


class Race:
    def __init__(self, site, route, browsers):
        self.site, self.route, self.browsers = site, route, browsers
        # By racer, when each of their moves was sent.
        self.sent = {name: [] for name in browsers}
        self.delays = []

    async def run(self):
        async with AsyncExitStack() as stack:
            connections, work = [], []
            phases = random.Random(1)
            for name, browser in self.browsers.items():
                for job, period in ((self.watch, POLL_SECONDS), (self.play, MOVE_SECONDS)):
                    connection = Connection(self.site, headers_of(browser))
                    connections.append(await stack.enter_async_context(connection))
                    work.append(job(name, connection, phases.uniform(0, period)))
            async with asyncio.timeout(5 * MOVES * MOVE_SECONDS):
                await asyncio.gather(*work)
            return sum(connection.errors for connection in connections)

    async def play(self, name, connection, phase):
        while not (game := (await connection.get(self.route))["game"]):
            await asyncio.sleep(POLL_SECONDS)
        moves, began = moves_to_solve(game)[:MOVES], time.perf_counter()
        for turn, move in enumerate(moves):
            await asyncio.sleep(began + phase + turn * MOVE_SECONDS - time.perf_counter())
            self.sent[name].append(time.perf_counter())
            await connection.post(f"{API}sudoku/games/{game['id']}/moves/", {"moves": [move]})

    async def watch(self, name, connection, phase):
        seen = {rival: 0 for rival in self.sent if rival != name}
        await asyncio.sleep(phase)
        while min(seen.values()) < MOVES:
            table = await connection.get(self.route, headers={"If-None-Match": connection.etag})
            now = time.perf_counter()
            for row in table["results"] if connection.status == 200 else []:
                if (rival := row["name"]) != name:
                    self.delays += [
                        now - at for at in self.sent[rival][seen[rival] : row["filled"]]
                    ]
                    seen[rival] = row["filled"]
            await asyncio.sleep(POLL_SECONDS)


async def costs_of(site, browser, routes):
    """In ms of CPU. Each route is asked for again and again, with its `ETag` if it has one."""
    costs = dict.fromkeys(routes, 0)
    async with Connection(site, headers_of(browser)) as connection:
        for _ in range(PASSES):
            for route in routes:
                await connection.get(route)
                known = {"If-None-Match": connection.etag} if connection.etag else {}
                before = cpu_seconds(site)
                for _ in range(REQUESTS_IN_A_PASS):
                    await connection.get(route, headers=known)
                costs[route] += 1000 * (cpu_seconds(site) - before) / PASSES / REQUESTS_IN_A_PASS
                if connection.status != (304 if known else 200):
                    raise CannotMeasure(f"{route} answered {connection.status}")
    return list(costs.values())


def measure(folder):
    with ready_site(folder, "--workers=1", TABULEIRO_RATE_LIMITS="off") as site:
        names = [f"racer{number + 200}" for number in range(RACERS)]
        browsers = {name: Browser(site, name) for name in names}
        host = browsers[names[0]]
        made = host.post("sudoku/challenges/", {"preset": "facil", "live": True})
        route = f"sudoku/challenges/{made['id']}/"
        for browser in browsers.values():
            browser.post(f"{route}join/")
        host.post(f"{route}start/")
        race = Race(site, API + route, browsers)
        began, before = time.perf_counter(), cpu_seconds(site)
        errors = asyncio.run(race.run())
        share = (cpu_seconds(site) - before) / (time.perf_counter() - began)
        club = host.post("clubs/", {"name": "Turma"})["id"]
        of_club = host.post("sudoku/challenges/", {"preset": "facil", "club": club})["id"]
        routes = ["me/", route, f"sudoku/challenges/{of_club}/"]
        me, *polls = asyncio.run(costs_of(site, host, [API + each for each in routes]))
    yield Figure(work="A move on a rival's screen, p99", ours=p99(race.delays), unit="s", at_most=2)
    yield Figure(work="Failed requests in the race", ours=errors, unit="requests", at_most=0)
    yield Figure(work="The worker's CPU in the race", ours=100 * share, unit="% of a core")
    for work, poll in zip(["An unchanged poll", "The same, of a club's"], polls, strict=True):
        yield Figure(work=work, ours=poll, unit="ms of CPU", beside="GET me/", peer=me, at_most=1.5)
