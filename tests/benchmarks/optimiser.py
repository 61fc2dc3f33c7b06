"""The optimiser against a plain numpy greedy: `uv run python -m tests.benchmarks.optimiser`.

Exits with 1 if a target is missed. Words after the command pick cases by name.
"""

import sys
import time
from decimal import Decimal
from random import Random

import numpy as np

from extratores.rules.optimiser import Problem, Wanted, improving_solutions
from extratores.rules.relief import MapData
from extratores.rules.terrain import Patch

SECONDS = 8
MOST_TIMES_GREEDY = 3


def scattered(side, deposits):
    random = Random(1)
    patches = [
        Patch(random.randrange(side - 2), random.randrange(side - 2), 3, 3, random.randint(50, 255))
        for _ in range(deposits)
    ]
    return MapData("scattered", side, side, 3, patches)


def clustered(side, clusters, seed):
    random = Random(seed)
    patches = []
    for _ in range(clusters):
        x, y = random.randrange(side - 12), random.randrange(side - 12)
        for _ in range(5):
            corner = x + random.randrange(9), y + random.randrange(9)
            patches.append(Patch(*corner, 3, 3, random.randint(50, 255)))
    return MapData("clustered", side, side, 3, patches)


def ask(ground, small, large=0):
    types = [Wanted("mex", 3, Decimal("0.001"), small), Wanted("moho", 5, Decimal("0.003"), large)]
    return Problem(ground, [wanted for wanted in types if wanted.count])


def plain_greedy(problem):
    """A summed-area table, then the largest entry again and again."""
    ground = problem.map
    cells = np.full((ground.height, ground.width), ground.surface_metal + 1, np.int32)
    for x, y, width, height, metal in ground.deposits:
        cells[y : y + height, x : x + width] = metal + 1
    table = np.pad(cells.cumsum(0, np.int32).cumsum(1, np.int32), (1, 0))
    grids, left, total = {}, {}, 0
    for wanted in problem.wanted:
        n = wanted.size
        sums = table[n:, n:] - table[:-n, n:] - table[n:, :-n] + table[:-n, :-n]
        grids[wanted], left[wanted] = sums, wanted.count
    while any(left.values()):
        tops = {wanted: grids[wanted].argmax() for wanted in grids if left[wanted]}
        incomes = {wanted: wanted.rate * int(grids[wanted].flat[at]) for wanted, at in tops.items()}
        best = max(incomes, key=incomes.get)
        if not incomes[best]:
            break
        total += incomes[best]
        left[best] -= 1
        y, x = divmod(tops[best], grids[best].shape[1])
        for wanted, sums in grids.items():
            reach = wanted.size - 1
            sums[max(y - reach, 0) : y + best.size, max(x - reach, 0) : x + best.size] = 0
    return total


def optimise(problem):
    deadline = time.monotonic() + SECONDS
    *_, last = improving_solutions(problem, lambda: deadline - time.monotonic())
    return last


def timed(function, problem, repeats):
    seconds = []
    for _ in range(repeats):
        began = time.process_time()
        result = function(problem)
        seconds.append(time.process_time() - began)
    return result, min(seconds)


def cases():
    """Each with its target: quick (and proven), proven, or on time."""
    yield "scattered 1024, 200", ask(scattered(1024, 2000), 200), "quick"
    yield "uniform 1024, 200", ask(MapData("uniform", 1024, 1024, 255), 200), "quick"
    yield "scattered 2048, 200", ask(scattered(2048, 20_000), 200), "quick"
    yield "mixed 1024, 150+50", ask(scattered(1024, 2000), 150, 50), "proven"
    yield "few deposits 1024, 500", ask(scattered(1024, 300), 500), "proven"
    yield "few deposits 1024, 400+100", ask(scattered(1024, 300), 400, 100), "proven"
    for seed in (1, 2):
        yield f"clustered 512 #{seed}, 200", ask(clustered(512, 50, seed), 200), "proven"
    yield "clustered 512, 60+40", ask(clustered(512, 50, 1), 60, 40), "proven"
    yield "nearly full 96, 900", ask(scattered(96, 600), 900), "on time"
    yield "nearly full 64, 200+80", ask(scattered(64, 300), 200, 80), "on time"


def main(words):
    optimise(ask(scattered(16, 9), 9))  # Loads HiGHS.
    missed = False
    for name, problem, target in cases():
        if not all(word in name for word in words):
            continue
        repeats = 3 if target == "quick" else 1
        floor, peer = timed(plain_greedy, problem, repeats)
        began = time.monotonic()
        best, own = timed(optimise, problem, repeats)
        waited = (time.monotonic() - began) / repeats
        met = best.income >= floor and waited <= SECONDS + 1
        met &= best.optimal or target == "on time"
        met &= own <= MOST_TIMES_GREEDY * peer or target != "quick"
        missed |= not met
        proof = "optimal" if best.optimal else f"bound +{best.upper_bound / best.income - 1:.2%}"
        print(
            f"{name:28} {waited:5.2f} s, CPU {own:5.3f} s {own / peer:7.1f}× greedy's time  "
            f"gain {best.income / floor - 1:6.2%}  {proof}{'' if met else '  MISSED'}",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
