"""The parent's side: start a child, hear its results, and kill it at the deadline."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from typing import Any

from site_config.lib.priority import lower_priority

# A job takes the seconds that it has left, then its own arguments. Each result replaces the last.
Job = Callable[..., Iterator[Any]]

# -P: the current folder is not ours to import from.
_COMMAND = [sys.executable, "-P", "-m", "site_config.jobs.child"]
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")


class Ending(Enum):
    FINISHED = auto()
    OUT_OF_TIME = auto()
    OUT_OF_MEMORY = auto()
    CRASHED = auto()


@dataclass(frozen=True)
class Outcome:
    """`cpu_share` is the part of its time for which a job that ran out of it had a processor."""

    ending: Ending
    result: Any = None
    cpu_share: float = field(default=0, compare=False)


def call(_seconds_left: object, function: Callable[..., Any], *arguments: object) -> Iterator[Any]:
    """The job for a plain function, whose only result is what it returns."""
    yield function(*arguments)


def run(job: Job, *arguments: object, seconds: float, improving_seconds: float = inf) -> Outcome:
    """How the job ended, with its last result. The child is gone when this returns.

    After its first result, the job gets at most `improving_seconds` more.
    """
    deadline = time.monotonic() + seconds
    request = pickle.dumps((job, arguments, time.time() + seconds))
    result = None
    child = subprocess.Popen(
        _COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | _ONE_THREAD,
        # Ctrl-C is for the parent, which may want to finish the request first.
        process_group=0,
    )
    assert child.stdin
    assert child.stdout
    killer = threading.Timer(deadline - time.monotonic(), child.kill)
    try:
        killer.start()
        lower_priority(child.pid)
        child.stdin.write(request)
        child.stdin.flush()
        while not isinstance(message := pickle.load(child.stdout), Ending):
            result = message
            if (sooner := time.monotonic() + improving_seconds) < deadline:
                killer.cancel()
                deadline, killer = sooner, threading.Timer(improving_seconds, child.kill)
                killer.start()
        return Outcome(message, result)
    except (BrokenPipeError, EOFError, pickle.UnpicklingError):
        if time.monotonic() < deadline:
            return Outcome(Ending.CRASHED, result)
        killer.join()
        return Outcome(Ending.OUT_OF_TIME, result, _cpu_seconds(child.pid) / max(seconds, 1))
    finally:
        killer.cancel()
        child.kill()
        child.wait()
        child.stdout.close()
        with suppress(BrokenPipeError):
            child.stdin.close()


def _cpu_seconds(pid: int) -> float:
    """Of a child that was killed. If it died first, `Popen` has collected it, and this is 0."""
    if sys.platform == "win32":
        return 0
    try:
        _pid, _status, usage = os.wait4(pid, 0)
    except ChildProcessError:
        return 0
    return usage.ru_utime + usage.ru_stime
