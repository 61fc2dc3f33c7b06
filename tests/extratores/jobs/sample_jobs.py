"""Jobs that misbehave. A child imports this module, so it stays free of Django."""

import os
import sys
import time
from pathlib import Path


def overrun(seconds_left, *answers):
    yield from answers
    time.sleep(60)


def describe_process(seconds_left):
    from extratores.jobs import tasks

    os.write(1, b"a library's chatter\n")
    yield {
        "pid": os.getpid(),
        "niceness": os.nice(0),
        "has_django": "django" in sys.modules,
        "has_numpy": "numpy" in sys.modules,
        "input_is_null": os.path.samestat(os.fstat(0), Path(os.devnull).stat()),
        "jobs": tasks.__name__,
    }


def hoard(seconds_left):
    yield bytes(3 * 2**30)


def crash(seconds_left):
    yield "first"
    os._exit(3)


def hold_open(seconds_left, path):
    with Path(path).open("w") as pipe:
        print("started", file=pipe, flush=True)
        time.sleep(60)
    yield
