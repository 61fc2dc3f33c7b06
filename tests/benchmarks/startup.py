"""How soon a second `serve` answers, beside `manage.py check` on an empty Django project.

Ours is timed from launch until the home page has arrived, on a data folder that an earlier `serve`
made. The peer is what `startproject` makes, timed from launch to exit. Both use this interpreter
and bytecode that a first, untimed run has cached. They take turns, and the figures are medians.
"""

import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.figures import Figure
from tests.servers import environment, running_site

RUNS = 11


def measure(folder):
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}

    def python(*arguments):
        began = time.perf_counter()
        subprocess.run(
            [sys.executable, *arguments],
            cwd=folder,
            env=environment(folder, **bytecode),
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return time.perf_counter() - began

    def serve():
        began = time.perf_counter()
        with running_site(folder, **bytecode) as site:
            home = site.get("/")
            seconds = time.perf_counter() - began
        assert home.status == 200, home.text
        return seconds

    python("-m", "django", "startproject", "empty")
    _, *runs = [(serve(), python("empty/manage.py", "check")) for _ in range(1 + RUNS)]
    ours, peer = map(median, zip(*runs, strict=True))
    yield Figure(
        work="A second `serve`, until its first page",
        ours=ours * 1000,
        unit="ms",
        beside="`check` on an empty project",
        peer=peer * 1000,
        at_most=3,
    )
