"""Gives back what a large request took, which Python and glibc would keep for the next."""

import ctypes
import gc
import mmap
import platform
from pathlib import Path

from django.core.signals import request_started

GROWTH_BYTES = 4 * 2**20
# From malloc.h.
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8
_STATM = Path("/proc/self/statm")


def keep_small() -> None:
    """Call it before the workers are forked. Without glibc it does nothing."""
    if platform.libc_ver()[0] != "glibc" or not _STATM.exists():
        return
    libc = ctypes.CDLL(None)
    # One thread runs at a time, so a heap for each would only keep each one's peak.
    libc.mallopt(_M_ARENA_MAX, 1)
    # Once it is set, glibc stops raising it, and so frees every large block at once.
    libc.mallopt(_M_MMAP_THRESHOLD, 256 * 2**10)
    settled = _resident_bytes()

    def trim_if_grown(**signal: object) -> None:
        nonlocal settled
        if _resident_bytes() > settled + GROWTH_BYTES:
            # A request, its view and its response refer to each other, and so outlive the answer.
            gc.collect()
            libc.malloc_trim(0)
            settled = _resident_bytes()

    request_started.connect(trim_if_grown, weak=False)


def _resident_bytes() -> int:
    return int(_STATM.read_bytes().split()[1]) * mmap.PAGESIZE
