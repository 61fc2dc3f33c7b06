"""Keeps the background worker running beside the web workers."""

import logging
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Lock, Thread

from django.db import Error as DatabaseError
from django.db import connection

from site_config.hosting.serving import SECONDS_TO_STOP
from site_config.lib.priority import lower_priority
from site_config.models import Heartbeat

# The wait doubles while the worker keeps dying young.
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 1, 60

logger = logging.getLogger(__name__)


@contextmanager
def background_worker(is_site_stopping: Callable[[], bool]) -> Iterator[None]:
    # The child inherits this until huey sets its own handler: an early Ctrl-C prints no traceback.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    supervisor = _Supervisor(is_site_stopping)
    signal.signal(signal.SIGINT, on_interrupt)
    supervisor.start()
    try:
        yield
    finally:
        supervisor.stop()


class _Supervisor(Thread):
    def __init__(self, is_site_stopping: Callable[[], bool]) -> None:
        super().__init__(daemon=True)
        self._is_site_stopping = is_site_stopping
        self._stopping, self._starting = Event(), Lock()
        self._worker = _start_worker()

    def run(self) -> None:
        wait = FIRST_WAIT_SECONDS
        while True:
            began = time.monotonic()
            status = self._worker.wait()
            if time.monotonic() - began > LONGEST_WAIT_SECONDS:
                wait = FIRST_WAIT_SECONDS
            # Ctrl-C reaches the worker and the site at once, and is no crash.
            if self._stopping.wait(0.2) or self._is_site_stopping():
                return
            logger.error(
                "The background worker ended (status %d); restarting in %d s", status, wait
            )
            with suppress(DatabaseError):
                Heartbeat.objects.all().delete()
            connection.close()
            self._stopping.wait(wait)
            wait = min(2 * wait, LONGEST_WAIT_SECONDS)
            with self._starting:
                if self._stopping.is_set():
                    return
                self._worker = _start_worker()

    def stop(self) -> None:
        with self._starting:
            self._stopping.set()
        # This drops a task in progress, which loses nothing: each recurs, in transactions.
        self._worker.terminate()
        self.join(SECONDS_TO_STOP)
        self._worker.kill()
        self.join()


def _start_worker() -> "subprocess.Popen[bytes]":
    # -P: the current folder is not ours to import from.
    command = [sys.executable, "-P", "-m", "site_config", "run_huey", "--quiet", "--skip-checks"]
    worker = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    lower_priority(worker.pid)
    return worker
