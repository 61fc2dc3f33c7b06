from decimal import Decimal
from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest

from extratores.rules.fairness import improving_fairness
from extratores.rules.fairness.findings import gap_between, verdict_on
from extratores.rules.relief import MapData, Relief, Start
from extratores.rules.routes import Pathfinder, open_distance
from extratores.rules.spots import Scene
from extratores.rules.terrain import Patch
from extratores.rules.walking import UNREACHABLE, Walker
from tests.extratores.openings import MEX, SEA_MEX
from tests.extratores.walks import reference_walks, rough_relief

ENDS = [Start(1, 5, 10), Start(2, 55, 10)]


def judge(ground, teams=((1,), (2,)), **options):
    *_, last = improving_fairness(Scene(ground, [MEX, SEA_MEX], **options), teams, lambda: 60)
    return last


def deposits(*columns):
    return [Patch(x, 9, 3, 3, 112) for x in columns]


def slopes(levels, sea_level):
    return Relief(61, 20, sea_level, bytes(levels) * 20, bytes(61 * 20))


def test_walking_distance_equals_a_plain_search():
    detours = cut_off = 0
    for seed in range(30):
        random = Random(seed)
        width, height = random.randint(1, 24), random.randint(1, 18)
        relief = rough_relief(random, width, height) if seed % 6 else None
        ground = MapData("rough", width, height, 3, relief=relief)
        cells = list(product(range(width), range(height)))
        source, walker = random.choice(cells), Walker(ground, Scene.walking)
        walks = reference_walks(ground, source)
        expected = {cell: 5 * walks[cell] if cell in walks else UNREACHABLE for cell in cells}

        found = walker.distances(source)

        assert {(x, y): found[y, x] for x, y in cells} == expected, seed
        targets = random.choices(cells, k=6)
        assert walker.between(source, targets) == [expected[cell] for cell in targets], seed
        for target, finder in product(targets, [walker, Pathfinder(ground, Scene.walking)]):
            route = finder.route(source, target)
            assert (route.distance if route else UNREACHABLE) == expected[target], seed
            if route:
                assert (route.turns[0], route.turns[-1]) == (source, target)
                assert sum(open_distance(*leg) for leg in pairwise(route.turns)) == route.distance
        for (x, y), walk in walks.items():
            short, long = sorted([abs(x - source[0]), abs(y - source[1])])
            detours += walk > long + Fraction(2, 5) * short
        cut_off += len(cells) - len(walks)
    assert min(detours, cut_off) > 100


def test_a_large_deposit_has_many_spots_and_a_small_one_has_one():
    found = judge(MapData("lopsided", 61, 20, 3, [Patch(2, 4, 12, 12, 112), *deposits(50)], ENDS))

    assert [(share.spots, share.income) for share in found.shares] == [
        (16, Decimal("16.272")),
        (1, Decimal("1.017")),
    ]
    assert (found.gap, found.verdict, found.optimal) == (Decimal("0.9375"), "unfair", True)


def test_a_tie_is_contested_between_teams_but_not_within_one():
    ground = MapData("even", 61, 20, 3, deposits(8, 29, 50), ENDS)

    rivals, allies = judge(ground), judge(ground, [[1, 2]])

    assert [(spot.standing, spot.team, spot.start, spot.distance) for spot in rivals.spots] == [
        ("owned", 0, 1, 4),
        ("contested", None, None, 25),
        ("owned", 1, 2, 4),
    ]
    assert (rivals.verdict, rivals.contested.spots) == ("fair", 1)
    assert rivals.ground == (1, 61, 20, [0, 30, -1, 1, 1, 30] * 20)
    assert (allies.shares[0].spots, allies.verdict) == (3, None)


def test_a_cliff_gives_a_near_spot_to_the_far_start():
    ground = MapData("cliff", 61, 20, 3, deposits(14), ENDS, slopes([0] * 10 + [33] * 51, 0))

    assert [spot.start for spot in judge(ground).spots] == [2]


@pytest.mark.parametrize(("sea_level", "standing"), [(100, "owned"), (101, "unreachable")])
def test_a_commander_wades_through_water_up_to_100_deep(sea_level, standing):
    shore = [120] * 10 + [90, 60, 30]
    relief = slopes(shore + [0] * 35 + shore[::-1], sea_level)

    [spot] = judge(MapData("strait", 61, 20, 3, deposits(20), ENDS, relief)).spots

    assert (spot.slug, spot.standing) == ("armuwmex", standing)


def test_only_starts_in_play_take_spots_and_duels_rank_all_pairs():
    found = judge(MapData("three", 61, 20, 3, deposits(1, 12, 46, 57), [*ENDS, Start(3, 14, 10)]))

    assert [share.spots for share in found.shares] == [2, 2]
    assert [(duel.starts, duel.verdict, duel.distance) for duel in found.duels] == [
        ((1, 2), "fair", 50),
        ((2, 3), "fair", 41),
        ((1, 3), "unfair", 9),
    ]


@pytest.mark.parametrize(("surface", "horizon"), [(255, 600), (3, 1389)])
def test_where_bare_ground_repays_starts_are_compared_by_ground(surface, horizon):
    starts = [Start(1, 0, 1), Start(2, 29, 1)]

    found = judge(MapData("metal", 600, 3, surface, [], starts), horizon_seconds=horizon)

    assert (found.bare_ground_repays, found.by_ground, found.spots) == (True, True, [])
    assert [share.cells for share in found.shares] == [45, 1755]
    assert found.gap == found.duels[0].gap == Decimal("0.9744")
    assert found.ground == (3, 200, 1, [0, 5, 1, 195])


def test_too_many_spots_are_compared_by_ground_too(monkeypatch):
    monkeypatch.setattr("extratores.rules.spots.MOST_SPOTS", 2)

    found = judge(MapData("even", 61, 20, 3, deposits(8, 29, 50), ENDS))

    assert (found.bare_ground_repays, found.by_ground, found.verdict) == (False, True, "fair")


@pytest.mark.parametrize(
    ("poorest", "verdict"),
    [("90", "fair"), ("89.99999", "uneven"), ("75", "uneven"), ("74.99999", "unfair")],
)
def test_the_verdict_turns_exactly_at_its_limits(poorest, verdict):
    assert verdict_on(gap_between([Decimal(100), Decimal(poorest)])) == verdict
