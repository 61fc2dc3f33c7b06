"""The processes of a running site: web workers, and one worker for background tasks."""

import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.mp import MPServer

from site_config.lib.priority import lower_priority

# Python runs one thread at a time: more than a few only make the slowest requests slower.
THREADS_PER_WORKER = 4
SECONDS_TO_STOP = 10
SECONDS_TO_START = 60
EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @classmethod
    def claim(cls, host: str, port: int) -> "Address":
        """Raise OSError unless we can listen here. Granian would share a busy port in silence."""
        family, *_, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.create_server(place[:2], family=family) as probe:
            return cls(*probe.getsockname()[:2])

    @property
    def is_everywhere(self) -> bool:
        return self.host in EVERY_INTERFACE

    @property
    def local_host(self) -> str:
        return EVERY_INTERFACE.get(self.host, self.host)

    @property
    def host_in_url(self) -> str:
        return f"[{self.local_host}]" if ":" in self.host else self.local_host

    @property
    def url(self) -> str:
        return f"http://{self.host_in_url}:{self.port}"

    def answers(self) -> bool:
        try:
            socket.create_connection((self.local_host, self.port), timeout=1).close()
        except OSError:
            return False
        return True


class WebServer(MPServer):
    """Serves until SIGINT or SIGTERM, and calls `on_ready` once it takes connections."""

    def __init__(self, address: Address, workers: int, on_ready: Callable[[], None]) -> None:
        super().__init__(
            "site_config.wsgi:application",
            address=address.host,
            port=address.port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=THREADS_PER_WORKER,
            # A thread that ends takes its database connection with it.
            blocking_threads_idle_timeout=600,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=SECONDS_TO_STOP,
            log_level=LogLevels.error,
        )
        self._address = address
        self._on_ready = on_ready

    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        super().startup(spawn_target, target_loader)  # type: ignore[no-untyped-call]
        deadline = time.monotonic() + SECONDS_TO_START
        while time.monotonic() < deadline and not self.main_loop_interrupt.wait(0.02):
            if self._address.answers():
                self._on_ready()
                return


@contextmanager
def background_worker() -> Iterator[None]:
    # -P: the current folder is not ours to import from.
    command = [sys.executable, "-P", "-m", "site_config", "run_huey", "--quiet", "--skip-checks"]
    # The child inherits this until huey sets its own handler: an early Ctrl-C prints no traceback.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with subprocess.Popen(command, stdin=subprocess.DEVNULL) as worker:
        signal.signal(signal.SIGINT, on_interrupt)
        try:
            lower_priority(worker.pid)
            yield
        finally:
            # This drops a task in progress, which loses nothing: each recurs, in transactions.
            worker.terminate()
            try:
                worker.wait(SECONDS_TO_STOP)
            except subprocess.TimeoutExpired:
                worker.kill()
