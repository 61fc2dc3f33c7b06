"""Large accounts for `stalls` and `downloads`: made through the API, and multiplied by SQL."""

import os
import sqlite3
from contextlib import closing

API = "/api/v1/"
# Below 1, this only shows that a group runs.
SCALE = float(os.environ.get("TABULEIRO_BENCHMARK_SCALE", "1"))
PLAYED_ROUNDS = 50
FULL_PLAN = [{"type": "armmex", "x": 4 * (n % 32), "y": 4 * (n // 32)} for n in range(1000)]
# A solved grid, less its first row.
GIVENS = "0" * 9 + "".join(
    str((3 * row + row // 3 + column) % 9 + 1) for row in range(1, 9) for column in range(9)
)
VALID_PUZZLES = f"{GIVENS}\n" * (500_000 // 82)
SHORT_LINES = "1\n" * 250_000
_NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT {})"


def scaled(size):
    return max(1, round(size * SCALE))


def database_of(folder):
    path = folder / "data/tabuleiro.sqlite3"
    return closing(sqlite3.connect(path, timeout=60, isolation_level=None))


def made(site, route, body, headers):
    answer = site.post(API + route, body, **headers)
    assert answer.status in {200, 201}, answer.text
    return answer.json()


def account_with_rounds(site, folder, username, count):
    """Returns its header. Its ledger has a stake for each round, and a payout for each win."""
    headers = site.sign_up(username)
    for turn in range(PLAYED_ROUNDS):
        round_ = made(site, "minas/rounds/", {"stake": 10, "mines": 3}, headers)
        route = f"minas/rounds/{round_['id']}/"
        for step, body in [("reveal/", {"random": True})] * (1 + turn % 3) + [("cash-out/", {})]:
            if round_["status"] == "active":
                round_ = made(site, route + step, body, headers)
    with database_of(folder) as database:
        player = _player_id(database, username)
        moment = "datetime(created_at, (-n) || ' hours') || substr(created_at, 20)"
        changes = {"id": "lower(hex(randomblob(16)))", "server_seed": "lower(hex(randomblob(32)))"}
        changes |= {"created_at": moment, "ended_at": moment, "ranked": "0"}
        copies = count // PLAYED_ROUNDS - 1
        _multiply(database, "minas_round", f"player_id = {player}", copies, changes)
        for kind, amount in [("stake", "-stake"), ("payout", "credited")]:
            database.execute(
                "INSERT INTO minas_ledgerentry"
                " (wallet_id, kind, amount, balance_after, round_id, reason, created_at)"
                f" SELECT player_id, '{kind}', {amount}, 1000, id, '', created_at FROM minas_round"
                f" WHERE player_id = {player} AND NOT ranked AND {amount} != 0 ORDER BY created_at"
            )
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return headers


def account_with_plans(site, username, count):
    headers = site.sign_up(username)
    field = {"name": "Field", "width": 128, "height": 128, "surface_metal": 3, "deposits": []}
    plan = {"map": made(site, "extratores/maps/", field, headers)["id"], "name": "Full"}
    for _ in range(count):
        made(site, "extratores/plans/", plan | {"placements": FULL_PLAN}, headers)
    return headers


def add_expired_keys(folder, username, count):
    with database_of(folder) as database:
        database.execute(
            "INSERT INTO api_idempotencykey"
            f" (player_id, key, request_digest, status, body, created_at) {_NUMBERS.format(count)}"
            " SELECT ?, hex(randomblob(16)), hex(randomblob(32)), 200, hex(randomblob(500)),"
            " datetime('now', '-30 days', n || ' seconds') FROM numbers",
            [_player_id(database, username)],
        )
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _player_id(database, username):
    query = "SELECT id FROM accounts_player WHERE username = ?"
    return database.execute(query, [username]).fetchone()[0]


def _multiply(database, table, condition, copies, changes):
    columns = [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changes.get(name, name) for name in columns)
    database.execute(
        f"INSERT INTO {table} {_NUMBERS.format(max(0, copies))}"
        f" SELECT {values} FROM {table}, numbers WHERE {condition}"
    )
