"""Fairness and the opening through `serve`, on hilly maps with ten starts.

The maps are 512² with 200 deposits, 1,620² with 2,000, and the largest allowed: 2,048² with 20,000.
Each has a site of its own, and they take turns. Every request has new terms, so that none is
answered from memory. Time and memory are read as in the `maps` group.
"""

from collections import defaultdict
from contextlib import ExitStack
from itertools import count
from statistics import median

from extratores import bounds
from tests.benchmarks.archives import MAPS, TENFOLD, USUAL
from tests.benchmarks.figures import Figure
from tests.benchmarks.maps import (
    MOST_TIMES_USUAL,
    PEER,
    Planner,
    megabytes,
    milliseconds,
    quiet_site,
)

LARGEST = bounds.MAP_SIDE, bounds.DEPOSITS
TIMED_ROUNDS = 3
FAIRNESS_MS, OPENING_MS = 20_000, 3000
_asked = count()


def ten_starts(side):
    return [(side * (2 * column + 1) // 10, y) for column in range(5) for y in (40, side - 40)]


def judging(planner):
    route = f"{MAPS}{planner.map_id}/fairness/?horizon_seconds={600 + next(_asked)}"
    answer = planner.site.get(route, **planner.headers)
    assert answer.status == 200, answer.text
    found = answer.json()
    assert (len(found["shares"]), bool(found["spots"]), found["by_ground"]) == (10, True, False)


def opening(planner):
    body = {"start": 1, "side": "arm", "stores": 1000 + next(_asked)}
    answer = planner.site.post(f"{MAPS}{planner.map_id}/opening/", body, **planner.headers)
    assert answer.status == 200, answer.text
    assert answer.json()["steps"]


def measure(folder):
    times, peaks = defaultdict(list), {}
    with ExitStack() as stack:
        usual, tenfold, largest = planners = [
            Planner(
                stack.enter_context(quiet_site(folder / str(side))),
                side,
                deposits,
                ten_starts(side),
            )
            for side, deposits in [USUAL, TENFOLD, LARGEST]
        ]
        for planner in planners:
            planner.importing()
            peaks[planner] = megabytes(judging, planner)
        for planner in planners * TIMED_ROUNDS:
            for work in (judging, opening):
                times[work, planner].append(milliseconds(work, planner))

    medians = {planner: median(times[judging, planner]) for planner in planners}
    for quantity, unit, readings in [("time", "ms", medians), ("peak memory", "MB", peaks)]:
        yield Figure(
            work=f"Fairness on a map ten times the usual: {quantity}",
            ours=readings[tenfold],
            unit=unit,
            beside=PEER,
            peer=readings[usual],
            at_most=MOST_TIMES_USUAL,
        )
    slowest = max(times[judging, largest])
    yield Figure(work="Fairness on the largest map", ours=slowest, unit="ms", at_most=FAIRNESS_MS)
    for planner in planners:
        slowest = max(times[opening, planner])
        yield Figure(
            work=f"An opening on {planner.side}²", ours=slowest, unit="ms", at_most=OPENING_MS
        )
