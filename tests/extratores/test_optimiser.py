import subprocess
import sys
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from extratores.rules import grids
from extratores.rules.optimiser import Circle, Problem, Wanted, improving_solutions
from extratores.rules.relief import MapData, Obstacle, Relief, SiteLimits
from extratores.rules.sites import Reason, why_not
from extratores.rules.terrain import Footprint, Patch, footprint_sum
from tests.extratores.samples import overlap

LAND = SiteLimits(max_water_depth=0, max_slope=10)
SEA = SiteLimits(min_water_depth=19, max_slope=24)
MEX = Wanted("mex", 3, Decimal("0.001"), 2, LAND)
MOHO = Wanted("moho", 5, Decimal("0.003"), 1, LAND)
STRIP = MapData("strip", 6, 3, 3, [Patch(1, 0, 3, 3, 112)])


def solve(problem, seconds=60):
    return list(improving_solutions(problem, lambda: seconds))


def random_relief(random, width, height):
    shore = random.randrange(width // 2 + 1)
    heights = [
        (25 if x < shore else 50) + random.choices([0, 6, 10, 11, -1], [80, 9, 9, 1, 1])[0]
        for _, x in product(range(height), range(width))
    ]
    obstacles = random.choices(list(Obstacle), [200, 1, 1, 10], k=width * height)
    return Relief(width, height, 50, bytes(heights), bytes(obstacles))


def random_problem(seed):
    random = Random(seed)
    width, height = random.randint(4, 22), random.randint(4, 9)

    def cell(margin):
        return random.randrange(width - margin), random.randrange(height - margin)

    deposits = [
        Patch(*cell(2), random.randint(1, 3), random.randint(1, 3), random.choice([0, 90, 91, 255]))
        for _ in range(random.randrange(14))
    ]
    relief = random_relief(random, width, height) if seed % 2 else None
    wanted = [
        MEX._replace(count=random.randint(1, 4)),
        MOHO._replace(count=random.randrange(3), rate=Decimal(random.choice(["0.003", "0.0007"]))),
        MEX._replace(slug="sea", count=random.randrange(2), limits=SEA),
    ]
    return Problem(
        MapData("random", width, height, 3, deposits, relief=relief),
        wanted,
        taken=[Footprint(*cell(2), 3)] if seed % 3 == 0 else [],
        area=Circle(*cell(0), random.randint(2, 8)) if seed % 5 == 0 else None,
        ignore_terrain=seed % 7 == 0,
    )


def may_stand(problem, wanted, footprint):
    ground, area, half = problem.map, problem.area, footprint.size // 2
    if (
        area
        and abs(complex(footprint.x + half - area.x, footprint.y + half - area.y)) > area.radius
    ):
        return False
    relief = None if problem.ignore_terrain else ground.relief
    if relief and why_not(relief, footprint, wanted.limits):
        return False
    return footprint.fits(ground.width, ground.height) and not any(
        overlap(footprint, taken) for taken in problem.taken
    )


def brute_force(problem):
    """Try everything at each cell in turn, remembering only which cells ahead are covered."""
    ground = problem.map
    options = [[] for _ in range(ground.width * ground.height)]
    for x, y, (index, wanted) in product(
        range(ground.width), range(ground.height), enumerate(problem.wanted)
    ):
        if may_stand(problem, wanted, footprint := Footprint(x, y, wanted.size)):
            square = product(range(wanted.size), repeat=2)
            mask = sum(1 << (across * ground.height + down) for across, down in square)
            income = wanted.rate * footprint_sum(footprint, ground.surface_metal, ground.deposits)
            if problem.horizon_seconds:
                income = problem.horizon_seconds * income - wanted.metal_cost
            options[x * ground.height + y].append((index, mask, income))

    @cache
    def best(cell, covered, left):
        if cell == len(options) or not any(left):
            return 0
        incomes = [best(cell + 1, covered >> 1, left)]
        for index, mask, income in options[cell]:
            if left[index] and not covered & mask:
                fewer = (*left[:index], left[index] - 1, *left[index + 1 :])
                incomes.append(income + best(cell + 1, (covered | mask) >> 1, fewer))
        return max(incomes)

    return best(0, 0, tuple(wanted.count for wanted in problem.wanted))


def assert_legal(problem, solution):
    types = {wanted.slug: wanted for wanted in problem.wanted}
    footprints = []
    for placed in solution.placements:
        wanted = types[placed.slug]
        footprints.append(footprint := Footprint(placed.x, placed.y, wanted.size))
        assert may_stand(problem, wanted, footprint)
        assert placed.sum == footprint_sum(footprint, 3, problem.map.deposits)
        assert placed.income == wanted.rate * placed.sum
    assert not any(overlap(one, other) for one, other in combinations(footprints, 2))
    used = Counter(placed.slug for placed in solution.placements)
    assert all(count <= types[slug].count for slug, count in used.items())
    assert solution.income == sum(placed.income for placed in solution.placements)


@pytest.mark.parametrize("crowd", [1500, 0], ids=["whole", "as if crowded"])
def test_equals_brute_force_and_every_answer_on_the_way_is_sound(crowd, monkeypatch):
    monkeypatch.setattr("extratores.rules.optimiser.search.CROWD", crowd)
    monkeypatch.setattr("extratores.rules.optimiser.programme.SIMPLEX_SHARE", 0.5 if crowd else 0)
    improved = 0
    for seed in range(crowd, crowd + 100):
        problem = random_problem(seed)
        solutions, best = solve(problem), brute_force(problem)
        for solution in solutions:
            assert_legal(problem, solution)
            assert solutions[0].income <= solution.income <= best <= solution.upper_bound, seed
        assert (solutions[-1].income, solutions[-1].optimal) == (best, True), seed
        improved += solutions[0].income < best
    assert improved > 10


def test_with_a_horizon_it_equals_brute_force():
    improved = 0
    for seed in range(80):
        problem, random = random_problem(seed), Random(seed)
        costs = {"mex": 50, "sea": random.choice([50, 130]), "moho": random.choice([0, 400, 1508])}
        wanted = [each._replace(metal_cost=costs[each.slug]) for each in problem.wanted]
        horizon = random.choice([60, 600, 601, 2000])
        problem = replace(problem, wanted=wanted, horizon_seconds=horizon)
        solutions, best = solve(problem), brute_force(problem)
        for solution in solutions:
            assert_legal(problem, solution)
            spent = sum(costs[placed.slug] for placed in solution.placements)
            assert horizon * solution.income - spent == solution.net <= best <= solution.net_bound
            assert solution.upper_bound >= solutions[-1].income, seed
        assert (solutions[-1].net, solutions[-1].optimal) == (best, True), seed
        improved += solutions[0].net < best
    assert improved > 5


def test_two_extractors_split_the_deposit_that_greedy_takes_whole():
    first, *_, last = solve(Problem(STRIP, [MEX]))
    assert (first.income, first.optimal) == (Decimal("1.017"), False)
    assert (last.income, last.upper_bound, last.optimal) == (
        Decimal("1.053"),
        Decimal("1.053"),
        True,
    )
    assert [(placed.x, placed.sum) for placed in last.placements] == [(0, 690), (3, 363)]


def test_with_no_time_the_answer_is_greedy_with_a_bound():
    [only] = solve(Problem(STRIP, [MEX]), seconds=0)
    assert (only.income, only.upper_bound) == (Decimal("1.017"), Decimal("1.707"))


def test_a_solver_that_runs_out_of_time_leaves_the_bound_valid():
    for seed in range(30):
        problem = random_problem(seed)
        assert solve(problem, seconds=1e-9)[-1].upper_bound >= solve(problem)[-1].income, seed


@pytest.mark.parametrize("wanted", [[], [MOHO], [MEX._replace(count=0)]])
def test_nothing_to_place_is_an_optimal_nothing(wanted):
    [only] = solve(Problem(STRIP, wanted))
    assert (only.placements, only.income, only.optimal) == ([], 0, True)


def test_a_uniform_map_is_proven_at_once():
    [only] = solve(Problem(MapData("metal", 200, 200, 255), [MEX._replace(count=100), MOHO]))
    assert (only.income, only.optimal) == (Decimal("249.6"), True)


def test_a_full_uniform_map_is_proven_without_the_solver(monkeypatch):
    monkeypatch.setattr("extratores.rules.optimiser.search.MOST_ENTRIES", 0)
    last = solve(Problem(MapData("metal", 92, 92, 255), [MEX._replace(count=1000)]))[-1]
    assert (len(last.placements), last.optimal) == (900, True)


def test_a_programme_too_large_to_build_is_improved_by_windows(monkeypatch):
    monkeypatch.setattr("extratores.rules.optimiser.search.MOST_ENTRIES", 0)
    assert solve(Problem(STRIP, [MEX]))[-1].income == Decimal("1.053")


def test_site_rules_agree_for_one_spot_and_for_the_whole_map():
    seen = set()
    for seed, size, limits in product(range(25), (1, 3, 5), (LAND, SEA, SiteLimits())):
        random = Random(seed)
        relief = random_relief(random, random.randint(2, 16), random.randint(2, 12))
        allowed = grids.allowed(relief, size, limits)
        for x, y in product(range(relief.width - size + 1), range(relief.height - size + 1)):
            seen.add(reason := why_not(relief, Footprint(x, y, size), limits))
            assert allowed[y, x] == (reason is None)
    assert seen == {None, *Reason}


@pytest.mark.parametrize(
    ("ground", "corner", "obstacle", "at", "limits", "reason"),
    [
        (50, 60, Obstacle.CLEARABLE, 1, LAND, "uncleared"),
        (50, 61, Obstacle.NONE, 1, LAND, "slope"),
        (50, 49, Obstacle.NONE, 1, LAND, "too_deep"),
        (30, 31, Obstacle.NONE, 1, SEA, None),
        (30, 32, Obstacle.NONE, 1, SEA, "too_shallow"),
        (50, 50, Obstacle.VOID, 1, LAND, "void"),
        (50, 50, Obstacle.PERMANENT, 1, LAND, "blocked"),
        (50, 50, Obstacle.NONE, 0, LAND, "edge"),
        (50, 50, Obstacle.NONE, 2, LAND, "edge"),
    ],
)
def test_a_site_is_judged_by_its_far_corner_too(ground, corner, obstacle, at, limits, reason):
    obstacles = bytearray(25)
    obstacles[3 * 5 + 3] = obstacle
    relief = Relief(5, 5, 50, bytes([ground] * 24 + [corner]), bytes(obstacles))
    assert why_not(relief, Footprint(at, 1, 3), limits) == reason


def test_the_types_load_without_numpy():
    code = "import sys, extratores.rules.report; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
