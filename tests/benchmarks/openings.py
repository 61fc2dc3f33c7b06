"""The opening of every start on the three real maps, beside nearest-first.

ARM, 300 seconds, all starts in play. The search runs in this process, on a clock of CPU time, with
what a job has left once it has started. Its time covers the spots and the walks too. The `fairness`
group times a whole request.
"""

import os
import time
from pathlib import Path

from extratores.jobs import tasks
from extratores.rules.opening import improving_openings
from tests.benchmarks.figures import CannotMeasure, Figure
from tests.extratores.openings import ask

SECONDS = 2.2
MOST_SECONDS = 3


def real_maps():
    archive = Path(os.environ.get("TABULEIRO_REFERENCE_DATA", ""), "extratores/real/mymaps_v1.hpi")
    if not archive.exists():
        raise CannotMeasure("the real maps are not in TABULEIRO_REFERENCE_DATA")
    return next(tasks.read(None, [(archive.name, archive)])).maps


def search(question):
    began = time.process_time()
    *_, best = improving_openings(question, lambda: began + SECONDS - time.process_time())
    return best, time.process_time() - began


def measure(folder):
    for ground in real_maps():
        for index, start in enumerate(ground.starts):
            best, seconds = search(ask(ground, start=index))
            name = f"Opening on {ground.name}, start {start.number}"
            yield Figure(
                work=f"{name}: {len(best.spots)} spots, {'proven' if best.optimal else 'unproven'}",
                ours=float(best.extracted),
                unit="metal",
                beside="nearest-first",
                peer=float(best.nearest_first),
                at_least=1,
            )
            yield Figure(work=f"{name}: CPU", ours=seconds, unit="s", at_most=MOST_SECONDS)
