from dataclasses import replace
from decimal import Decimal
from functools import cache, partial
from itertools import combinations
from random import Random

import pytest

from extratores.rules.opening import Building, Step, improving_openings, play
from extratores.rules.opening.orders import COLLECTOR, Orders, Record
from extratores.rules.opening.playing import routes_of
from extratores.rules.opening.proof import exhaust
from extratores.rules.relief import MapData, Start
from extratores.rules.routes import Pathfinder, Route
from extratores.rules.spots import STOCK_WALKING
from extratores.rules.terrain import Footprint, Patch
from tests.extratores.openings import ARM, BUILDINGS, ask
from tests.extratores.samples import overlap
from tests.extratores.walks import rough_relief

DEPOSITS = {
    "A": (12, 8, 56),
    "B": (4, 20, 112),
    "C": (20, 20, 223),
    "D": (24, 6, 112),
    "E": (30, 16, 250),
}
CHECK = MapData(
    "check", 96, 96, 3, [Patch(x, y, 3, 3, m) for x, y, m in DEPOSITS.values()], [Start(1, 8, 8)]
)
STEPS = {
    name: Step("armmex", x, y, Decimal("0.009") * (metal + 1))
    for name, (x, y, metal) in DEPOSITS.items()
} | {"s": Step("solar")}


def played(ground, match, steps, route=None):
    route = route or Pathfinder(ground, STOCK_WALKING).route
    return play(match, steps, routes_of(ground.starts[0][1:], steps, route))


def search(*question, seconds=60, **options):
    *_, last = improving_openings(ask(*question, **options), lambda: seconds)
    return last


def brute_force(play_steps, spots, steps=()):
    """Every order whose steps all finish, with any number of collectors."""
    opening = play_steps(steps)
    if steps and opening.steps[-1].finished_at is None:
        return (0, 0)
    options = [STEPS["s"], *(spot for spot in spots if spot not in steps)]
    further = (brute_force(play_steps, spots, (*steps, step)) for step in options)
    return max((opening.extracted, -opening.spent), *further)


@pytest.mark.parametrize(
    ("stores", "order", "walks", "finished", "extracted", "spent"),
    [
        (1000, "CEDBA", [7, 4, 4, 10, 6], [13, 23, 34, 66, 106], "1812.357", 250),
        (300, "CEDBA", [7, 4, 4, 10, 6], [16, 40, 67, 100, 140], "1682.325", 250),
        (300, "sCEDBA", [0, 7, 4, 4, 10, 6], [19, 32, 44, 57, 74, 89], "1703.808", 395),
    ],
)
def test_the_check_values(stores, order, walks, finished, extracted, spent):
    opening = played(CHECK, replace(ARM, stores=stores), [STEPS[name] for name in order])

    assert [step.walk_seconds for step in opening.steps] == walks
    assert [step.finished_at for step in opening.steps] == finished
    assert (opening.extracted, opening.spent) == (Decimal(extracted), spent)
    waits = [moment for moment in opening.timeline if moment.activity == "needs_energy"]
    assert len(waits) == sum(step.wait_seconds for step in opening.steps) > 0


@pytest.mark.parametrize(("stores", "extracted"), [(1000, "1812.357"), (300, "1703.808")])
def test_the_search_proves_the_check_values_best(stores, extracted):
    best = search(CHECK, replace(ARM, stores=stores))

    assert (best.extracted, best.optimal) == (Decimal(extracted), True)
    assert best.nearest_first < best.extracted


@pytest.mark.slow
def test_the_search_equals_brute_force_on_small_maps():
    # A slow, strong collector is worth building, and keeps the orders few enough to try.
    buildings = BUILDINGS | {"solar": Building("solar", 145, 200, 25, 60)}
    with_collectors = 0
    for seed in range(6):
        random = Random(seed)
        corners = random.sample([(x, y) for x in range(1, 36, 6) for y in range(1, 20, 6)], 4)
        deposits = [Patch(x, y, 3, 3, random.randint(40, 90)) for x, y in corners]
        relief = rough_relief(random, 40, 24) if seed % 2 else None
        ground = MapData("small", 40, 24, 3, deposits, [Start(1, 20, 12)], relief)
        terms = {"stores": random.choice([400, 800, 1000]), "energy": random.choice([7, 10])}
        match = replace(ARM, seconds=random.randint(60, 80), buildings=buildings, **terms)

        best = search(ground, match)

        spots = [Step(spot.slug, spot.x, spot.y, spot.income) for spot in best.spots]
        route = cache(Pathfinder(ground, STOCK_WALKING).route)
        expected = brute_force(partial(played, ground, match, route=route), spots)
        assert (best.extracted, -best.spent, best.optimal) == (*expected, True), seed
        with_collectors += any(step.slug == "solar" for step in best.steps)
    assert with_collectors


def random_orders(random, count, seconds):
    """Odd figures, such as mods have: metal runs short, and extractors go unpaid."""
    buildings = {
        "a": Building("a", random.choice([50, 300]), 200, 3, -random.choice([3, 11])),
        "b": Building("b", 130, 420, 7, -random.choice([0, 2, 17])),
        "solar": Building("solar", random.choice([0, 145]), 300, 9, 20),
    }
    terms = {"stores": random.choice([60, 300, 1000]), "metal": random.choice([0, 1, 9])}
    match = replace(
        ARM, buildings=buildings, seconds=seconds, energy=random.randint(5, 30), **terms
    )
    spots = [Step(random.choice("ab"), n, 0, Decimal(random.randint(1, 9))) for n in range(count)]
    distances = [[random.randrange(150) for _ in spots] for _ in range(count + 1)]

    def play_steps(steps):
        routes, here = [], count
        for step in steps:
            routes.append(Route(0 if step.x is None else distances[here][step.x], ()))
            here = here if step.x is None else step.x
        return play(match, steps, routes)

    walks = [list(map(match.walk_seconds, row)) for row in distances]
    return match, spots, Orders(match, spots, walks), play_steps


def test_whole_steps_agree_with_playing_each_second():
    seen = set()
    for seed in range(80):
        random = Random(seed)
        match, spots, orders, play_steps = random_orders(random, 6, 150)
        state, steps = orders.empty, []
        for index in random.sample([*range(6), COLLECTOR, COLLECTOR], 8):
            opening = play_steps(steps := [*steps, [*spots, STEPS["s"]][index]])
            if not (state := orders.after(state, index)):
                assert opening.steps[-1].finished_at in {None, 150}, seed
                break
            assert opening.steps[-1].finished_at == state.second, seed
            assert opening.extracted == match.amount(orders.score(state)[0]), seed
            seen |= {"unpaid" if each.unpaid else each.activity for each in opening.timeline}
    assert seen >= {"unpaid", "needs_metal", "needs_energy"}


def test_the_proof_alone_finds_the_best_of_all_orders():
    def every_score(orders, state):
        yield orders.score(state)
        for step in [COLLECTOR, *(spot for spot in orders.spots if spot not in state.order)]:
            if child := orders.after(state, step):
                yield from every_score(orders, child)

    for seed in range(40):
        _, _, orders, _ = random_orders(Random(seed), 4, 80)
        record = Record(orders)

        assert exhaust(orders, record, lambda: True)
        assert record.score == max(every_score(orders, orders.empty)), seed


def test_with_no_time_it_is_unproven_and_no_worse_than_nearest_first():
    best = search(CHECK, seconds=0)

    assert best.nearest_first == played(CHECK, ARM, [STEPS[name] for name in "ADECB"]).extracted
    assert (best.extracted >= best.nearest_first, best.optimal) == (True, False)


def test_nothing_is_proven_where_one_could_build_with_extractors_unpaid():
    free_solar = BUILDINGS | {"solar": Building("solar", 145, 0, 9, 20)}

    assert not search(CHECK, replace(ARM, buildings=free_solar, seconds=40)).optimal


@pytest.mark.parametrize(
    ("teams", "columns"), [([[1], [2]], [8]), ([[1, 2]], [8, 29]), ([[1]], [8, 29, 50])]
)
def test_only_the_starts_own_spots_are_built_on(teams, columns):
    deposits = [Patch(x, 9, 3, 3, 112) for x in (8, 29, 50)]
    ground = MapData("even", 61, 20, 3, deposits, [Start(1, 5, 10), Start(2, 55, 10)])

    assert [step.x for step in search(ground, teams=teams).steps] == columns


def test_on_a_map_of_metal_it_builds_side_by_side_around_the_start():
    best = search(MapData("metal", 200, 200, 255, [], [Start(1, 100, 100)]), seconds=0)

    built = [Footprint(step.x, step.y, 3) for step in best.steps if step.slug == "armmex"]
    assert (len(built) > 10, best.steps[0].walk_seconds, best.optimal) == (True, 0, False)
    assert not any(overlap(*pair) for pair in combinations(built, 2))


@pytest.mark.parametrize(("side", "surface"), [(2, 255), (20, 3)])
def test_with_no_spot_the_opening_is_empty(side, surface):
    best = search(MapData("bare", side, side, surface, [], [Start(1, 0, 0)]))

    assert (best.steps, best.extracted, len(best.timeline)) == ([], 0, 300)
