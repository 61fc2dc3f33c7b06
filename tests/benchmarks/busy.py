"""A Minas reveal while the site's slow work is at its limit, beside the same on the idle site.

Idle and busy phases take turns on one `serve`. Players move by a timetable, from a process of their
own, so that a stall counts against every move that falls in it, and not just the first.

In a busy phase two clients optimise a nearly full map, which takes the whole deadline, and two keep
importing a map of ten times the usual size: four jobs for three slots. The Sudoku pool is emptied
again and again while its worker refills it. The run fails unless, in every busy phase, both
optimisations lasted from its start to its end, the slots were nearly always all taken, imports were
both done and refused, and puzzles were made in each third of it.
"""

import asyncio
import os
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing import get_context
from statistics import mean, median
from threading import Event
from typing import NamedTuple

import django

from tests.benchmarks.archives import MAPS, TENFOLD, hilly_archive, upload
from tests.benchmarks.figures import Figure
from tests.benchmarks.load import Connection, p99
from tests.benchmarks.optimiser import scattered
from tests.servers import environment, running_site

PHASES = 3
# A little less than an optimisation lasts.
PHASE_SECONDS = 7
PLAYERS = 10
# Few enough that on the idle site no move waits for another.
MOVES_A_SECOND = 60
STAKE = 10
WATCH_SECONDS = 0.1
RETRY_SECONDS = 0.25
LEAST_SHARE_AT_LIMIT = 0.75
ROUNDS = "/api/v1/minas/rounds/"


def reveal_times(site, players, seconds):
    times = []

    async def play(headers, first_move):
        async with Connection(site, headers) as connection:
            round_ = None
            for turn in range(seconds * MOVES_A_SECOND // PLAYERS):
                await asyncio.sleep(first_move + turn * PLAYERS / MOVES_A_SECOND - time.monotonic())
                if round_ and round_["status"] == "active":
                    path = f"{ROUNDS}{round_['id']}/reveal/"
                    round_ = await connection.post(path, {"random": True}, times=times)
                else:
                    round_ = await connection.post(ROUNDS, {"stake": STAKE, "mines": 3})
                assert not connection.errors, round_
            while round_["status"] == "active":
                round_ = await connection.post(f"{ROUNDS}{round_['id']}/reveal/", {"random": True})

    async def play_together():
        start = time.monotonic()
        await asyncio.gather(
            *(play(headers, start + seat / MOVES_A_SECOND) for seat, headers in enumerate(players))
        )

    asyncio.run(play_together())
    return times


class Glimpse(NamedTuple):
    slots_are_full: bool
    puzzles_made: int


class Backstage:
    """The site's slots and Sudoku pool, from behind its back."""

    def __init__(self, folder):
        os.environ.update(environment(folder, DJANGO_SETTINGS_MODULE="site_config.settings"))
        django.setup()
        from extratores.models import JobSlot
        from extratores.services import slots
        from sudoku import tasks
        from sudoku.models import Puzzle
        from sudoku.services import pool

        self._leases, self._slots = JobSlot.objects, slots.SLOTS
        self._puzzles, self._pool, self._ask_for_refill = Puzzle.objects, pool, tasks.refill_pool

    def glimpse(self):
        return Glimpse(self._leases.count() == self._slots, self._puzzles.count())

    def empty_pool(self):
        self._puzzles.pooled().update(in_pool=False)
        # The schedule would ask only once a minute.
        self._ask_for_refill()

    def fill_pool(self):
        """Once it is full, its worker has nothing to do."""
        self._puzzles.update(in_pool=True)
        self._pool.refill()


class SlowWork:
    def __init__(self, site, folder):
        self._site, self._backstage = site, Backstage(folder)
        self._backstage.fill_pool()
        self._archive = hilly_archive(*TENFOLD)
        self._planner = site.sign_up("bia")
        deposits = [deposit._asdict() for deposit in scattered(96, 600).deposits]
        crowded = {"name": "Full", "width": 96, "height": 96, "surface_metal": 3}
        map_ = site.post(MAPS, crowded | {"deposits": deposits}, **self._planner).json()
        self._optimise = f"{MAPS}{map_['id']}/optimise/"
        self.imports, self.puzzles, self.shares_at_limit = Counter(), 0, []

    @contextmanager
    def at_its_limit(self, importer):
        stop, glimpses = Event(), []
        self._start_refilling()
        with ThreadPoolExecutor(5) as threads:
            try:
                optimisations = [threads.submit(self._optimise_once) for _ in range(2)]
                # So that the optimisations have their slots before the imports come.
                time.sleep(RETRY_SECONDS)
                importers = [threads.submit(self._keep_importing, importer, stop) for _ in range(2)]
                watcher = threads.submit(self._watch, glimpses, stop)
                yield
                assert not wait(optimisations, timeout=0).done, "An optimisation ended early"
            finally:
                stop.set()
        for work in [watcher, *optimisations]:
            work.result()
        self._check(glimpses, sum((client.result() for client in importers), Counter()))
        self._backstage.fill_pool()

    def _check(self, glimpses, imports):
        assert set(imports) == {201, 429}, imports
        share = mean(glimpse.slots_are_full for glimpse in glimpses)
        assert share >= LEAST_SHARE_AT_LIMIT, f"The slots were full for only {share:.0%}"
        made = [glimpses[(len(glimpses) - 1) * third // 3].puzzles_made for third in range(4)]
        assert len(set(made)) == len(made), f"The refill stood still: {made}"
        self.imports += imports
        self.puzzles += made[-1] - made[0]
        self.shares_at_limit.append(share)

    def _start_refilling(self):
        """An idle worker looks at its queue only every few seconds."""
        before, deadline = self._backstage.glimpse().puzzles_made, time.monotonic() + 30
        self._backstage.empty_pool()
        while self._backstage.glimpse().puzzles_made == before:
            assert time.monotonic() < deadline, "The refill never began"
            time.sleep(WATCH_SECONDS)

    def _watch(self, glimpses, stop):
        while not stop.wait(WATCH_SECONDS):
            glimpses.append(self._backstage.glimpse())
            if len(glimpses) % 20 == 0:
                self._backstage.empty_pool()

    def _optimise_once(self):
        wanted = {"extractors": {"armmex": 600, "armmoho": 100}}
        answer = self._site.post(self._optimise, wanted, **self._planner)
        assert answer.status == 200, answer.text

    def _keep_importing(self, importer, stop):
        statuses = Counter()
        while not stop.is_set():
            status = upload(self._site, importer, self._archive).status
            statuses[status] += 1
            if status == 429:
                stop.wait(RETRY_SECONDS)
        return statuses


def measure(folder):
    idle, busy = [], []
    with (
        # With the rates off, only the want of a slot gives a 429.
        running_site(folder, TABULEIRO_RATE_LIMITS="off") as site,
        ProcessPoolExecutor(1, get_context("spawn")) as process,
    ):
        players = [site.sign_up(f"ana{seat}") for seat in range(PLAYERS)]

        def play(seconds):
            address = replace(site, process=None)
            return process.submit(reveal_times, address, players, seconds).result()

        slow_work = SlowWork(site, folder)
        play(1)
        for phase in range(PHASES):
            idle += play(PHASE_SECONDS)
            # A new importer each time, since a player's maps have a limit.
            with slow_work.at_its_limit(importer=site.sign_up(f"caio{phase}")):
                busy += play(PHASE_SECONDS)

    for name, summary in [("median", median), ("p99", p99), ("slowest", max)]:
        yield Figure(
            work=f"A Minas reveal on a busy site: {name} of {len(busy):,}",
            ours=1000 * summary(busy),
            unit="ms",
            beside=f"idle, of {len(idle):,}",
            peer=1000 * summary(idle),
        )
    for work, amount, unit in [
        ("every job slot was taken", 100 * mean(slow_work.shares_at_limit), "% of the time"),
        ("imports done", slow_work.imports[201], "in all"),
        ("imports refused for want of a slot", slow_work.imports[429], "in all"),
        ("puzzles made for the pool", slow_work.puzzles, "in all"),
    ]:
        yield Figure(work=f"Meanwhile, {work}", ours=amount, unit=unit)
