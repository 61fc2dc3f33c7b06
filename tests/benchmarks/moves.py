"""A move through the real server, beside a stock DRF view that locks and updates one row.

Both run in one `serve`, on one database, behind the same tokens, and take turns. Each player has a
row, a round and a game of their own. Rounds are started outside the timing, and then revealed at
random to their end, so over a quarter of the reveals also settle a round and its standings.
"""

import asyncio
import os
import time
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from uuid import uuid4

import django

from tests.benchmarks.figures import Figure
from tests.benchmarks.load import Connection, p99
from tests.servers import environment, running_site

CLIENTS = 32
PLAYERS = 192
MOVES_PER_TURN = 4
PASSES = 4
ROUNDS = "/api/v1/minas/rounds/"
GAMES = "/api/v1/sudoku/games/"
SITE = {
    "DJANGO_SETTINGS_MODULE": "tests.benchmarks.peer.settings",
    "PYTHONPATH": str(Path(__file__).parents[2]),
    "TABULEIRO_RATE_LIMITS": "off",
}
PEER = "a stock DRF update"


@dataclass
class Player:
    number: int
    headers: dict
    round: dict = None
    game: dict = None


@dataclass
class Run:
    """All of the timed requests of one kind."""

    times: list = field(default_factory=list)
    seconds: float = 0
    errors: int = 0

    @property
    def per_second(self):
        return len(self.times) / self.seconds


async def start_round(connection, player, times):
    body = {"stake": 10, "mines": 3}
    player.round = await connection.post(ROUNDS, body, times=times, headers=player.headers)


async def reveal_to_the_end(connection, player, times):
    path = f"{ROUNDS}{player.round['id']}/reveal/"
    while player.round.get("status") == "active":
        body = {"random": True}
        player.round = await connection.post(path, body, times=times, headers=player.headers)


async def start_game(connection, player, times, preset="facil"):
    body = {"preset": preset}
    player.game = await connection.post(GAMES, body, times=times, headers=player.headers)


async def write_digits(connection, player, times, keyed=False):
    path, cell = f"{GAMES}{player.game['id']}/moves/", player.game["givens"].index("0") + 1
    for value in range(1, MOVES_PER_TURN + 1):
        body = {"moves": [{"cell": cell, "value": value}]}
        key = {"Idempotency-Key": uuid4().hex} if keyed else {}
        await connection.post(path, body, times=times, headers=player.headers | key)


async def write_digits_with_keys(connection, player, times):
    """As the browser does, so that a retry is safe: each answer is stored too."""
    await write_digits(connection, player, times, keyed=True)


async def update_row(connection, player, times):
    path = f"/peer/{player.number}/"
    for value in range(1, MOVES_PER_TURN + 1):
        await connection.post(path, {"value": value}, times=times, headers=player.headers)


async def take_turns(site, players, turn, run):
    """Every player takes one turn, `CLIENTS` of them at a time."""
    waiting = iter(players)

    async def client():
        async with Connection(site, {}) as connection:
            for player in waiting:
                await turn(connection, player, run.times)
        run.errors += connection.errors

    began = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(CLIENTS)))
    run.seconds += time.perf_counter() - began


async def with_many_clients(site, players):
    runs = defaultdict(Run)
    await take_turns(site, players, start_game, runs[start_game])
    turns = [start_round, reveal_to_the_end, update_row, write_digits, write_digits_with_keys]
    for number in range(PASSES + 1):
        for turn in turns:
            # The first pass warms every worker.
            await take_turns(site, players, turn, runs[turn] if number else Run())

    peer = runs[update_row]
    for name, turn in [("A Minas reveal", reveal_to_the_end), ("A Sudoku move", write_digits)]:
        work, ours = f"{name}, {CLIENTS} clients", runs[turn]
        yield Figure(
            work=work,
            ours=ours.per_second,
            unit="a second",
            beside=PEER,
            peer=peer.per_second,
            at_least=0.8,
        )
        yield in_ms(f"{work}, p99", p99(ours.times), PEER, p99(peer.times), at_most=2)
    yield Figure(
        work=f"A Sudoku move with an idempotency key, {CLIENTS} clients",
        ours=runs[write_digits_with_keys].per_second,
        unit="a second",
        beside=PEER,
        peer=peer.per_second,
    )
    errors = sum(run.errors for run in runs.values())
    yield Figure(work=f"Errors, {CLIENTS} clients", ours=errors, unit="requests", at_most=0)


async def with_one_client(site, players, hardest, pooled):
    me, reveals, rounds, games = [], [], [], []
    async with Connection(site, players[0].headers) as connection:
        for number, player in enumerate(players):
            await start_round(connection, player, rounds)
            await reveal_to_the_end(connection, player, reveals)
            for _ in range(MOVES_PER_TURN):
                await connection.get("/api/v1/me/", times=me)
            if number < pooled:
                await start_game(connection, player, games, hardest)
    assert not connection.errors
    yield in_ms("A Minas reveal, one client", mean(reveals), "`GET me/`", mean(me), at_most=2.5)
    yield in_ms(
        "Starting the hardest Sudoku",
        mean(games),
        "starting a Minas round",
        mean(rounds[:pooled]),
        at_most=2,
    )


def in_ms(work, ours, beside, peer, **target):
    return Figure(work=work, ours=ours * 1000, unit="ms", beside=beside, peer=peer * 1000, **target)


def prepare(folder):
    """Players with tokens, and a full pool, so that the background worker has nothing to do."""
    os.environ |= environment(folder, **SITE)
    django.setup()
    from django.core.management import call_command

    from site_config.accounts import models, tokens
    from sudoku.models import DifficultyPreset
    from sudoku.services import pool
    from tests.benchmarks.peer.models import Counter

    call_command("migrate", verbosity=0)
    pool.refill()
    players = []
    for number in range(PLAYERS):
        account = models.Player.objects.create_user(f"player{number}")
        _, secret = tokens.issue_token(player=account, name="")
        players.append(Player(Counter.objects.create().pk, {"Authorization": f"Bearer {secret}"}))
    return players, DifficultyPreset.objects.latest("max_rating").slug, pool.POOL_SIZE


def measure(folder):
    players, hardest, pooled = prepare(folder)

    async def figures(site):
        many = [figure async for figure in with_many_clients(site, players)]
        return many + [figure async for figure in with_one_client(site, players, hardest, pooled)]

    with running_site(folder, **SITE) as site:
        yield from asyncio.run(figures(site))
