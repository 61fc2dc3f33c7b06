"""Sudoku moves a second from two `serve` processes on one PostgreSQL, beside other layouts.

Each `serve` has one web worker. Eight players, shared evenly among them, move as fast as they are
answered. The layouts take turns, and the first turn only warms them. `DATABASE_URL` names a server
on which this may create databases.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from tests.benchmarks.figures import CannotMeasure, Figure
from tests.benchmarks.heavy_data import scaled
from tests.benchmarks.load import p99
from tests.benchmarks.sudoku_player import SudokuPlayer
from tests.servers import POSTGRES_URL, run_sql, web_site

PLAYERS = 8
PASSES = 3
SECONDS = scaled(5)


def waits_of(players):
    """Each move's seconds, and how long they all took."""
    began = time.monotonic()

    def play(player):
        waits = []
        while (start := time.monotonic()) < began + SECONDS:
            assert player.move(), "A move was refused"
            waits.append(time.monotonic() - start)
        player.hang_up()
        return waits

    with ThreadPoolExecutor(len(players)) as threads:
        waits = [wait for each in threads.map(play, players) for wait in each]
    return waits, time.monotonic() - began


def measure(folder):
    if not POSTGRES_URL:
        raise CannotMeasure("it needs DATABASE_URL: run it through .ci/with-servers")
    (sqlite := folder / "sqlite").mkdir()
    with ExitStack() as stack:
        pair = [stack.enter_context(web_site(folder, "--workers=1")) for _ in range(2)]
        alone = stack.enter_context(web_site(sqlite, "--workers=2", DATABASE_URL=""))
        [[fsync]] = run_sql(folder, "SHOW fsync")
        layouts = {
            "SQLite, one `serve` of two workers": [alone],
            f"PostgreSQL (fsync {fsync}), one `serve`": pair[:1],
            f"PostgreSQL (fsync {fsync}), two `serve`": pair,
        }
        players = {
            name: [SudokuPlayer(sites[n % len(sites)], f"ana{place}.{n}") for n in range(PLAYERS)]
            for place, (name, sites) in enumerate(layouts.items())
        }
        turns = [{name: waits_of(players[name]) for name in layouts} for _ in range(PASSES + 1)][1:]

    rates = {name: median(len(turn[name][0]) / turn[name][1] for turn in turns) for name in layouts}
    for name, rate in rates.items():
        waits = [1000 * wait for turn in turns for wait in turn[name][0]]
        yield Figure(
            work=f"{name}: median {median(waits):.0f} ms, p99 {p99(waits):.0f} ms",
            ours=rate,
            unit="moves a second",
            beside="SQLite",
            peer=next(iter(rates.values())),
        )
