"""The site as its host runs it: real processes on a loopback port."""

import atexit
import json
import os
import re
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

import psycopg
import pytest

MANAGE = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]
# CI points this at a `tabuleiro` that is installed outside the checkout.
COMMAND = shlex.split(os.environ.get("TABULEIRO_COMMAND", "")) or MANAGE
POSTGRES_URL = os.environ.get("DATABASE_URL", "")
PASSWORD = "dominó-e-peteca-77"
_postgres_names = {}

needs_servers = pytest.mark.skipif(
    not (POSTGRES_URL and os.environ.get("REDIS_URL")),
    reason="needs PostgreSQL and Redis: run the tests through .ci/with-servers",
)


def environment(folder, **variables):
    """One site for each folder, on PostgreSQL when the tests are. `DATABASE_URL=""` is SQLite."""
    inherited = {key: value for key, value in os.environ.items() if "DJANGO" not in key}
    # Sites that shared a queue would take each other's tasks.
    own = {"TABULEIRO_DATA_DIR": str(folder / "data"), "REDIS_URL": ""}
    # So that a test can expect an empty log.
    own["TABULEIRO_LOG"] = "warning"
    if POSTGRES_URL and "DATABASE_URL" not in variables:
        own["DATABASE_URL"] = postgres_database(folder)
    return inherited | own | variables


def postgres_database(folder, template="template1"):
    if folder not in _postgres_names:
        _postgres_names[folder] = name = f"site_{uuid4().hex}"
        with psycopg.connect(POSTGRES_URL, autocommit=True) as server:
            server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return urlsplit(POSTGRES_URL)._replace(path=f"/{_postgres_names[folder]}").geturl()


@cache
def _migrated_folder():
    folder = Path(tempfile.mkdtemp(prefix="tabuleiro-migrated-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    migrated = run_command(folder, "migrate", "--skip-checks")
    assert migrated.returncode == 0, migrated.stderr
    return folder


def copy_migrated_database(folder):
    """Spare a site its migrations, unless the folder has a database already."""
    if (folder / "data").exists():
        return
    migrated = _migrated_folder()
    if POSTGRES_URL:
        postgres_database(folder, template=_postgres_names[migrated])
    else:
        shutil.copytree(migrated / "data", folder / "data", ignore=shutil.ignore_patterns("*_key"))


def run_sql(folder, statement):
    """Go behind the back of the site in this folder. Returns the rows, if there are any."""
    if POSTGRES_URL:
        database = psycopg.connect(postgres_database(folder), autocommit=True)
    else:
        path = folder / "data/tabuleiro.sqlite3"
        database = sqlite3.connect(path, timeout=20, isolation_level=None)
    with closing(database):
        cursor = database.execute(statement)
        return cursor.fetchall() if cursor.description else None


def wait_for(is_so):
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def run_command(folder, *arguments, stdin=None, **variables):
    return subprocess.run(
        [*COMMAND, *arguments],
        cwd=folder,
        env=environment(folder, **variables),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=120,
    )


@dataclass
class Answer:
    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        return json.loads(self.body)


@dataclass
class Site:
    process: subprocess.Popen
    url: str
    errors: Path

    def background_workers(self):
        return [
            int(pid)
            for children in Path(f"/proc/{self.process.pid}/task").glob("*/children")
            for pid in children.read_text().split()
            if "run_huey" in Path(f"/proc/{pid}/cmdline").read_text()
        ]

    def get(self, path, **headers):
        return self.send(Request(self.url + path, headers=headers))

    def post(self, path, body=None, **headers):
        headers["Content-Type"] = "application/json"
        return self.send(Request(self.url + path, json.dumps(body or {}).encode(), headers))

    def send(self, request):
        try:
            response = build_opener(ProxyHandler({})).open(request, timeout=60)
        except HTTPError as refusal:
            response = refusal
        with response:
            return Answer(response.status, response.headers, response.read())

    def sign_up(self, username):
        """Make an account, and return the header that signs its requests."""
        credentials = {"username": username, "password": PASSWORD}
        assert self.post("/api/v1/accounts/", credentials).status == 201
        token = self.post("/api/v1/tokens/", credentials).json()["token"]
        return {"Authorization": f"Bearer {token}"}


@contextmanager
def running_site(folder, *arguments, command=COMMAND, **variables):
    """Run `serve` on a free port, in a process group of its own, with its data under `folder`."""
    errors = folder / "serve.log"
    with (
        errors.open("a") as log,
        subprocess.Popen(
            [*command, "serve", "--port=0", *arguments],
            cwd=folder,
            env=environment(folder, **variables),
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            start_new_session=True,
        ) as process,
    ):
        try:
            address = re.search(r"http://\S+:\d+", process.stdout.readline())
            assert address, errors.read_text()
            yield Site(process, address[0], errors)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def web_site(folder, *arguments, **variables):
    """As `running_site`, less the background worker, whose first pool takes ten seconds of CPU."""
    return running_site(folder, *arguments, _TABULEIRO_WORKER="off", **variables)


def ready_site(folder, *arguments, worker=False, **variables):
    """What most tests want: a copy of a migrated database, and quick password hashes."""
    copy_migrated_database(folder)
    start = running_site if worker else web_site
    return start(folder, *arguments, DJANGO_SETTINGS_MODULE="tests.server_settings", **variables)
