"""Each group is a module here, whose `measure(folder)` yields its figures."""

from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

GROUPS = [
    "solver",
    "play",
    "boards",
    "race",
    "stalls",
    "downloads",
    "postgres",
    "maps",
    "optimiser",
    "openings",
    "fairness",
    "memory",
    "pages",
]


def measure_group(name):
    with TemporaryDirectory(prefix="tabuleiro-benchmark-") as folder:
        return list(import_module(f"tests.benchmarks.{name}").measure(Path(folder)))
