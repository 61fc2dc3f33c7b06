"""The last release, taken from this clone's history, to measure today's code beside."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import polib

from tests.benchmarks.figures import CannotMeasure
from tests.servers import web_site

RELEASE = "325065c"


@contextmanager
def running(folder, *arguments, **variables):
    """Its `serve`, on this environment's libraries."""
    archive = subprocess.run(
        ["git", "archive", RELEASE], cwd=Path(__file__).parents[2], capture_output=True
    )
    if archive.returncode:
        raise CannotMeasure(f"this clone lacks commit {RELEASE}")
    folder.mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    for catalogue in folder.rglob("*.po"):
        polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
    command = [sys.executable, str(folder / "manage.py")]
    variables["PYTHONPATH"] = str(folder)
    with web_site(folder, *arguments, command=command, **variables) as site:
        for pid in site.background_workers():
            os.kill(pid, signal.SIGKILL)
        yield site
