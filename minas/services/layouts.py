"""Runs sympy in a child process: once imported, it would stay as a third of each web worker."""

import pickle
import subprocess
import sys
from functools import cache
from threading import Lock

from minas.rules.layouts import Layouts, computed_layouts

_SCRIPT = """
import pickle, sys
from minas.rules.layouts import computed_layouts
pickle.dump(computed_layouts(), sys.stdout.buffer)
"""
_one_child = Lock()


def computed_apart() -> Layouts:
    with _one_child:
        return _from_child()


@cache
def _from_child() -> Layouts:
    try:
        # -P: the current folder is not ours to import from.
        answer = subprocess.check_output([sys.executable, "-P", "-c", _SCRIPT], timeout=60)
    except (OSError, subprocess.SubprocessError):
        return computed_layouts()
    layouts: Layouts = pickle.loads(answer)
    return layouts
