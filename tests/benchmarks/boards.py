"""A leaderboard with one's own rank, on a large site beside one of a tenth of its size.

Two real servers answer one client in turn, and each figure is the median request. Every answer is
compared with the ranks that sorting gives. `board_data` says what is in the databases.
"""

import asyncio
import re
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, ExitStack
from multiprocessing import get_context
from statistics import median

from tests.benchmarks.board_data import fill_site
from tests.benchmarks.figures import Figure
from tests.benchmarks.load import Connection
from tests.servers import environment, running_site

PLAYERS = [100_000, 10_000]
PAGE_SIZE = 50
WARM_UP, REQUESTS = 20, 100
API, PAGE = "/api/v1/leaderboards/sudoku/", "/leaderboards/sudoku/"
# What is asked for, how far down the board the page and the caller are, and the target.
CASES = [
    ("Leaderboard page, own rank last", PAGE, 0, "last", 2),
    ("Leaderboard API, own rank last", API, 0, "last", 2),
    ("Leaderboard API, own rank in the middle", API, 0, "middle", 2),
    ("Leaderboard API, a page nine tenths down", API, 0.9, "last", None),
]


def measure(folder):
    homes = [folder / str(players) for players in PLAYERS]
    with ProcessPoolExecutor(2, get_context("spawn"), max_tasks_per_child=1) as processes:
        for home in homes:
            home.mkdir()
        boards = list(processes.map(fill_site, map(environment, homes), PLAYERS))
    with ExitStack() as stack:
        sites = [stack.enter_context(running_site(home)) for home in homes]
        for work, path, depth, caller, target in CASES:
            large, small = asyncio.run(time_in_turn(sites, boards, path, depth, caller))
            yield Figure(
                work=f"{work}, {PLAYERS[0]:,} players",
                ours=1000 * large,
                unit="ms",
                beside=f"{PLAYERS[1]:,} players",
                peer=1000 * small,
                at_most=target,
            )


async def time_in_turn(sites, boards, path, depth, caller):
    times = [[] for _ in sites]
    async with AsyncExitStack() as stack:
        connections = [
            await stack.enter_async_context(Connection(site, sign_in(board.callers[caller], path)))
            for site, board in zip(sites, boards, strict=True)
        ]
        for _ in range(WARM_UP + REQUESTS):
            for connection, board, taken in zip(connections, boards, times, strict=True):
                offset = int(depth * len(board.rows))
                answer = await connection.get(f"{path}?offset={offset}", times=taken)
                assert not connection.errors, answer
                due = [*board.rows[offset : offset + PAGE_SIZE], board.callers[caller].row]
                assert rows_of(answer) == due
    return [median(taken[WARM_UP:]) for taken in times]


def sign_in(caller, path):
    return {"Authorization": f"Bearer {caller.token}"} if path == API else {"Cookie": caller.cookie}


def rows_of(answer):
    """The rank, name and score of each row, and last the caller's own."""
    if isinstance(answer, dict):
        rows = [*answer["results"], answer["me"]]
        return [(row["rank"], row["username"], row["score"]) for row in rows]
    pattern = r'data-rank="(\d+)".*?<bdi>(.*?)</bdi>.*?class="number">([\d.]+)'
    rows = re.findall(pattern, answer.decode(), re.DOTALL)
    return [(int(rank), name, int(score.replace(".", ""))) for rank, name, score in rows]
