"""A map of 1,620² cells and 2,000 deposits, beside the usual 512² with 200, through `serve`.

Each size has a site of its own with one web worker, and the two take turns. Importing uploads the
game's archive. Showing fetches, compressed, the planner page, the map, its plans, its relief and
one verdict on a site. Optimising asks for an extractor for every other deposit, one in five a Moho.
Time is the median. Memory is the highest of the web worker's peak resident size plus its child's,
from Linux's /proc, in rounds of their own, since watching costs time.
"""

import gzip
import json
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median

from tests.benchmarks.archives import MAPS, TENFOLD, USUAL, hilly_archive, upload
from tests.benchmarks.figures import CannotMeasure, Figure
from tests.servers import run_command, run_sql, running_site

TIMED_ROUNDS = 7
WATCHED_ROUNDS = 2
MOST_TIMES_USUAL = 12
PEER = "512² with 200 deposits"


class Planner:
    """A player with one map, on a site that does nothing else."""

    def __init__(self, site, side, deposits, starts=None):
        self.site, self.side, self.deposits = site, side, deposits
        self.archive = hilly_archive(side, deposits, starts)
        self.headers = site.sign_up("ana")
        self.map_id = None

    def importing(self):
        answer = upload(self.site, self.headers, self.archive)
        assert answer.status == 201, answer.text
        [map_] = answer.json()["maps"]
        assert (map_["width"], len(map_["deposits"])) == (self.side, self.deposits)
        self.map_id = map_["id"]

    def showing(self):
        route = f"{MAPS}{self.map_id}/"
        self._fetch(f"/extratores/?map={self.map_id}")
        assert len(json.loads(self._fetch(route))["deposits"]) == self.deposits
        self._fetch(f"/api/v1/extratores/plans/?map={self.map_id}")
        self._fetch(f"{route}relief/")
        self._fetch(f"{route}site/?type=armmex&x={self.side // 2}&y={self.side // 2}")

    def optimising(self):
        wanted = {"armmex": self.deposits * 4 // 10, "armmoho": self.deposits // 10}
        route = f"{MAPS}{self.map_id}/optimise/"
        answer = self.site.post(route, {"extractors": wanted}, **self.headers)
        assert answer.status == 200, answer.text
        best = answer.json()
        assert (best["optimal"], len(best["placements"])) == (True, sum(wanted.values()))

    def _fetch(self, path):
        answer = self.site.get(path, **self.headers, **{"Accept-Encoding": "gzip"})
        assert answer.status == 200, path
        return gzip.decompress(answer.body) if answer.headers["Content-Encoding"] else answer.body


def milliseconds(work, planner):
    began = time.perf_counter()
    work(planner)
    return 1000 * (time.perf_counter() - began)


def megabytes(work, planner):
    [worker] = [
        child
        for child in children(Path(f"/proc/{planner.site.process.pid}"))
        if "run_huey" not in (child / "cmdline").read_text()
    ]
    # This sets the peak back to the present size.
    (worker / "clear_refs").write_text("5")
    job_peak = 0
    with ThreadPoolExecutor(1) as thread:
        request = thread.submit(work, planner)
        while wait([request], timeout=0.002).not_done:
            # A child may end while it is being read.
            with suppress(OSError):
                for child in children(worker):
                    if "jobs.child" in (child / "cmdline").read_text():
                        job_peak = max(job_peak, peak(child))
        request.result()
    assert job_peak or work is Planner.showing, "The job's process was never seen"
    return peak(worker) + job_peak


def children(process):
    listings = process.glob("task/*/children")
    return [Path("/proc", pid) for listing in listings for pid in listing.read_text().split()]


def peak(process):
    lines = (process / "status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM:")) / 1024


def quiet_site(folder):
    """With no Sudoku preset on offer, there is no pool to fill."""
    folder.mkdir()
    migrated = run_command(folder, "migrate")
    assert migrated.returncode == 0, migrated.stderr
    run_sql(folder, "UPDATE sudoku_difficultypreset SET is_retired = TRUE")
    return running_site(folder, "--workers=1")


def measure(folder):
    if not Path("/proc/thread-self/children").exists():
        raise CannotMeasure("memory is read from Linux's /proc")
    works = [Planner.importing, Planner.showing, Planner.optimising]
    readings = defaultdict(list)
    with ExitStack() as stack:
        usual, tenfold = (
            Planner(stack.enter_context(quiet_site(folder / str(side))), side, deposits)
            for side, deposits in [USUAL, TENFOLD]
        )
        for gauge in [megabytes] * WATCHED_ROUNDS + [milliseconds] * TIMED_ROUNDS:
            for work in works:
                for planner in [usual, tenfold]:
                    readings[gauge, work, planner].append(gauge(work, planner))

    for work in works:
        for gauge, summary, quantity, unit in [
            (milliseconds, median, "time", "ms"),
            (megabytes, max, "peak memory", "MB"),
        ]:
            yield Figure(
                work=f"{work.__name__.capitalize()} a map ten times the usual: {quantity}",
                ours=summary(readings[gauge, work, tenfold]),
                unit=unit,
                beside=PEER,
                peer=summary(readings[gauge, work, usual]),
                at_most=MOST_TIMES_USUAL,
            )
