"""The child's side: read one job from standard input, and write its results to standard output."""

import math
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress

from site_config.jobs.process import Ending

MEMORY_BYTES = 2 * 2**30


def main() -> None:
    from_parent = os.dup(0)
    # A thread will wait on that pipe. On Windows this blocks whatever else touches it, and loading
    # numpy touches standard input (numpy issue 24290).
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    results = os.fdopen(os.dup(1), "wb")
    # What a library prints must not land among the results.
    os.dup2(2, 1)

    def send(message: object) -> None:
        results.write(pickle.dumps(message))
        results.flush()

    _cap_memory()
    with os.fdopen(from_parent, "rb", closefd=False) as request:
        job, arguments, deadline = pickle.load(request)
    _never_outlive_parent(from_parent, deadline - time.time())
    try:
        for result in job(lambda: deadline - time.time(), *arguments):
            send(result)
    except MemoryError:
        send(Ending.OUT_OF_MEMORY)
    else:
        send(Ending.FINISHED)


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        # Refused where the host's own cap is lower, and on macOS.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def _never_outlive_parent(pipe: int, seconds: float) -> None:
    def leave_when_input_closes() -> None:
        os.read(pipe, 1)
        os._exit(1)

    threading.Thread(target=leave_when_input_closes, daemon=True).start()
    if sys.platform != "win32":
        # For native code that never lets that thread run.
        signal.alarm(max(0, math.ceil(seconds)) + 1)


if __name__ == "__main__":
    with suppress(BrokenPipeError, EOFError):
        main()
