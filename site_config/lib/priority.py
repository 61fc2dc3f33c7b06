"""Slow work yields the processor to requests."""

import os
from contextlib import suppress

NICENESS = 10


def lower_priority(pid: int) -> None:
    """For the parent to call: a child that did so itself would first load Python at full speed."""
    if hasattr(os, "setpriority"):
        with suppress(ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, pid, max(NICENESS, os.nice(0)))
