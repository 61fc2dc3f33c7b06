"""The optimiser's search, in this process, beside a plain numpy greedy on the same seeded maps.

"150 + 50" is 150 extractors of 3×3 and 50 of 5×5. The two take turns, and each keeps its least CPU
time. The search has 8 seconds, and must prove its answer optimal on all but the nearly full maps.
Income has a row where it differs from the greedy's.
"""

import time
from decimal import Decimal
from random import Random

import numpy as np

from extratores.rules.optimiser import Problem, Wanted, improving_solutions
from extratores.rules.relief import MapData
from extratores.rules.terrain import Patch
from tests.benchmarks.figures import Figure

SECONDS = 8
REPEATS = 3
MOST_TIMES_GREEDY = 3
PEER = "a numpy greedy"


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


def timed(function, problem):
    began = time.process_time()
    return function(problem), time.process_time() - began


def roomy_cases():
    """The greedy's answer is the best, so the proof is all that may cost more."""
    yield "200 on 1,024² with 2,000 deposits", ask(scattered(1024, 2000), 200)
    yield "200 on 1,024² of metal", ask(MapData("uniform", 1024, 1024, 255), 200)
    yield "200 on 2,048² with 20,000 deposits", ask(scattered(2048, 20_000), 200)


def harder_cases():
    yield "150 + 50 on 1,024² with 2,000 deposits", ask(scattered(1024, 2000), 150, 50)
    yield "500 on 1,024² with 300 deposits", ask(scattered(1024, 300), 500)
    yield "400 + 100 on 1,024² with 300 deposits", ask(scattered(1024, 300), 400, 100)
    yield "200 on 512² with clusters", ask(clustered(512, 50, 1), 200)
    yield "200 on 512² with other clusters", ask(clustered(512, 50, 2), 200)
    yield "60 + 40 on 512² with clusters", ask(clustered(512, 50, 1), 60, 40)


def crowded_cases():
    """These may end at the deadline, with a bound."""
    yield "200 + 80 on 64², nearly full", ask(scattered(64, 300), 200, 80)
    yield "900 on 96², nearly full", ask(scattered(96, 600), 900)


def gain(name, best, floor):
    return Figure(
        work=f"Optimising {name}: income",
        ours=float(best.income),
        unit="a second",
        beside=PEER,
        peer=float(floor),
        at_least=1,
    )


def proven(name, problem, most_times_greedy=None):
    ours, peer = [], []
    for _ in range(REPEATS):
        floor, seconds = timed(plain_greedy, problem)
        peer.append(seconds)
        best, seconds = timed(optimise, problem)
        ours.append(seconds)
        assert best.optimal, f"{name}: no proof in {SECONDS} seconds"
    yield Figure(
        work=f"Optimising {name}: CPU to a proof",
        ours=1000 * min(ours),
        unit="ms",
        beside=PEER,
        peer=1000 * min(peer),
        at_most=most_times_greedy,
    )
    if best.income != floor:
        yield gain(name, best, floor)


def on_time(name, problem):
    began = time.monotonic()
    best = optimise(problem)
    waited = time.monotonic() - began
    yield Figure(work=f"Optimising {name}: time", ours=waited, unit="s", at_most=SECONDS + 1)
    yield gain(name, best, plain_greedy(problem))
    gap = float(best.upper_bound / best.income - 1)
    yield Figure(work=f"Optimising {name}: bound above the income", ours=100 * gap, unit="%")


def measure(folder):
    optimise(ask(scattered(16, 9), 9))  # Loads HiGHS.
    for name, problem in roomy_cases():
        yield from proven(name, problem, MOST_TIMES_GREEDY)
    for name, problem in harder_cases():
        yield from proven(name, problem)
    for name, problem in crowded_cases():
        yield from on_time(name, problem)
