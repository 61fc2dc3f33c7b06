"""The site as its host runs it: real processes on a loopback port."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

MANAGE = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]
# CI points this at a `tabuleiro` that is installed outside the checkout.
COMMAND = shlex.split(os.environ.get("TABULEIRO_COMMAND", "")) or MANAGE


def environment(folder, **variables):
    inherited = {key: value for key, value in os.environ.items() if "DJANGO" not in key}
    return inherited | {"TABULEIRO_DATA_DIR": str(folder / "data")} | variables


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
        credentials = {"username": username, "password": "dominó-e-peteca-77"}
        assert self.post("/api/v1/accounts/", credentials).status == 201
        token = self.post("/api/v1/tokens/", credentials).json()["token"]
        return {"Authorization": f"Bearer {token}"}


@contextmanager
def running_site(folder, *arguments, **variables):
    """Run `serve` on a free port, in a process group of its own, with its data under `folder`."""
    errors = folder / "serve.log"
    with (
        errors.open("a") as log,
        subprocess.Popen(
            [*COMMAND, "serve", "--port=0", *arguments],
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
