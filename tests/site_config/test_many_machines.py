"""Several `serve` processes as one site, and that site when its servers fail."""

import os
import socket
import socketserver
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from urllib.parse import urlsplit

import pytest

from tests.servers import (
    POSTGRES_URL,
    copy_migrated_database,
    needs_servers,
    postgres_database,
    run_command,
    run_sql,
    running_site,
    wait_for,
)

ROUNDS = "/api/v1/minas/rounds/"
GAMES = "/api/v1/sudoku/games/"
START = {"stake": 20, "mines": 3}

pytestmark = pytest.mark.slow


def test_two_that_start_together_are_one_site(tmp_path):
    shared = {"REDIS_URL": os.environ.get("REDIS_URL", "")}
    if POSTGRES_URL:
        postgres_database(tmp_path)

    def start(number):
        # On PostgreSQL they share nothing on disk, as on two machines.
        apart = {"TABULEIRO_DATA_DIR": str(tmp_path / f"machine-{number}")} if POSTGRES_URL else {}
        return stack.enter_context(running_site(tmp_path, "--workers=1", **shared, **apart))

    with ExitStack() as stack, ThreadPoolExecutor(8) as pool:
        one, other = sites = list(pool.map(start, range(2)))
        signed = one.sign_up("viajante")

        def on_both(path, body, times=2, **headers):
            return list(pool.map(lambda site: site.post(path, body, **headers), sites * times))

        rounds = on_both(ROUNDS, START, **signed, **{"Idempotency-Key": "k"})
        assert {(answer.status, answer.body) for answer in rounds} == {(201, rounds[0].body)}
        assert other.get("/api/v1/minas/wallet/", **signed).json()["balance"] == 980

        dailies = on_both(GAMES, {"daily": True}, **signed)
        assert sorted(answer.status for answer in dailies) == [200, 200, 200, 201]
        theirs = other.post(GAMES, {"daily": True}, **other.sign_up("vizinha"))
        assert {answer.json()["givens"] for answer in dailies} == {theirs.json()["givens"]}

        wait_for(lambda: len(run_sql(tmp_path, "SELECT id FROM sudoku_puzzle WHERE in_pool")) > 40)
        games = on_both(GAMES, {"preset": "facil"}, times=4, **signed)
        assert len({answer.json()["givens"] for answer in games}) == 8

        # Well inside one of the limit's windows, which are five minutes long.
        wait_for(lambda: time.time() % 300 < 270)
        guesses = on_both("/api/v1/tokens/", {"username": "viajante", "password": "?"}, times=6)
        assert sorted(answer.status for answer in guesses) == [401] * 10 + [429] * 2
        assert one.errors.read_text() == ""


class Relay(socketserver.ThreadingTCPServer):
    """Stands between a site and its server, so that a test can cut the line."""

    daemon_threads = True

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), None)
        parts = urlsplit(url)
        self.target = (parts.hostname, parts.port)
        self.url = url.replace(f":{parts.port}", f":{self.server_address[1]}")
        self.is_up = True
        self.lines = []

    def finish_request(self, request, client_address):
        if self.is_up:
            with socket.create_connection(self.target) as upstream:
                self.lines += [request, upstream]
                threading.Thread(target=self.copy, args=(upstream, request), daemon=True).start()
                self.copy(request, upstream)

    def copy(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)

    def cut(self):
        self.is_up = False
        for line in self.lines:
            with suppress(OSError):
                line.shutdown(socket.SHUT_RDWR)


@contextmanager
def relay_to(url):
    with Relay(url) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()


@needs_servers
def test_games_go_on_without_redis_and_the_site_outlives_its_database(tmp_path):
    copy_migrated_database(tmp_path)
    with (
        relay_to(postgres_database(tmp_path)) as database,
        relay_to(os.environ["REDIS_URL"] + "/1") as redis,
        running_site(tmp_path, DATABASE_URL=database.url, REDIS_URL=redis.url) as site,
    ):
        signed = site.sign_up("teimosa")
        wait_for(lambda: redis.lines)
        redis.cut()
        assert site.post(ROUNDS, START, **signed).status == 201
        assert site.post(GAMES, {"preset": "especialista"}, **signed).status == 201

        database.cut()
        refused, health = site.get(ROUNDS, **signed), site.get("/healthz")
        assert (refused.status, refused.json()["code"]) == (503, "unavailable")
        assert (health.status, health.json()["database"]) == (503, "down")
        assert site.get("/").status == 503

        database.is_up = True
        assert [site.get("/healthz").status for _ in range(12)] == [200] * 12
        assert len(site.get(ROUNDS, **signed).json()["results"]) == 1


def test_sqlite_is_copied_before_a_migration_and_only_then(tmp_path):
    older = run_command(tmp_path, "migrate", "accounts", "0001", DATABASE_URL="")
    assert older.returncode == 0, older.stderr

    for _start in range(2):
        with running_site(tmp_path, "--workers=1", DATABASE_URL="") as site:
            assert site.get("/healthz").status == 200

    [copy] = (tmp_path / "data").glob("before-migration-*.sqlite3")
    assert str(copy) in site.errors.read_text()
    with closing(sqlite3.connect(copy)) as before:
        applied = before.execute("SELECT name FROM django_migrations WHERE app = 'accounts'")
        assert applied.fetchall() == [("0001_initial",)]
