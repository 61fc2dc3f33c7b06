"""The web workers of a running site, and the address that they listen on."""

import socket
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.mp import MPServer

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
            "site_config.hosting.buffering:application",
            address=address.host,
            port=address.port,
            interface=Interfaces.ASGINL,
            workers=workers,
            # Open connections, stalled ones included, under the usual limit of 1,024 files.
            backpressure=900,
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
