from decimal import Decimal
from itertools import combinations

from extratores.rules.optimiser import Wanted
from extratores.rules.relief import MapData, Relief, Start
from extratores.rules.report import StartShare, Upgrade, report
from extratores.rules.terrain import Footprint, Patch
from tests.extratores.samples import overlap
from tests.extratores.test_optimiser import LAND, SEA, random_problem

MEX = Wanted("mex", 3, Decimal("0.001"), limits=LAND, metal_cost=50, energy=3)
MOHO = Wanted("moho", 5, Decimal("0.003"), limits=LAND, metal_cost=1508, energy=15)
DIVER = Wanted("diver", 3, Decimal("0.001"), limits=SEA, metal_cost=130, energy=2)


def survey(deposits, **more):
    return report(MapData("test", 40, 12, 3, deposits, **more), MEX, MOHO, DIVER)


def deposit(x, metal=112):
    return Patch(x, 4, 3, 3, metal)


def test_a_spot_compares_the_extractor_with_a_centred_moho():
    [spot] = survey([deposit(10)]).spots
    small, large = spot.small, spot.large
    assert (small.x, small.y, small.income, small.payback_seconds) == (10, 4, Decimal("1.017"), 50)
    assert (large.x, large.y, large.income) == (9, 3, Decimal("3.243"))
    assert spot.upgrade == Upgrade(Decimal("2.226"), 678, 12, 1)


def test_each_deposit_gets_one_spot_richest_first():
    deposits = [deposit(2, 50), deposit(5, 200), Patch(20, 1, 9, 9, 100), deposit(33), deposit(33)]
    spots = survey(deposits).spots
    assert [(spot.rank, spot.small.x) for spot in spots] == [(1, 5), (2, 33), (3, 23), (4, 2)]


def test_a_map_with_no_richer_ground_says_so():
    found = survey([deposit(10), deposit(10, metal=0)])
    assert (found.uniform, found.spots) == (True, [])
    assert found.surface.small.payback_seconds == 1389
    assert found.surface.large.income == Decimal("0.3")


def test_water_takes_the_underwater_type_and_a_cliff_takes_none():
    row = [20] * 14 + [60] * 12 + [60, 90] * 7
    relief = Relief(40, 12, 50, bytes(row * 12), bytes(480))
    found = survey([deposit(4), deposit(18, 100), deposit(32, 255)], relief=relief)
    assert [
        (spot.small.slug, spot.small.refusal, spot.large.refusal, bool(spot.upgrade))
        for spot in found.spots
    ] == [
        ("diver", None, "too_deep", False),
        ("mex", None, None, True),
        ("mex", "slope", "slope", False),
    ]
    assert found.income == Decimal("1.926")


def test_an_unfair_start_shows():
    starts = [Start(1, 2, 5), Start(2, 38, 5)]
    found = survey([deposit(4), deposit(10), deposit(19), deposit(29)], starts=starts)
    assert found.starts == [
        StartShare(1, 2, 5, 2, Decimal("2.034"), Decimal("6.486"), [3, 9, 18, 28]),
        StartShare(2, 38, 5, 1, Decimal("1.017"), Decimal("3.243"), [8, 18, 27, 33]),
    ]
    assert found.contested == 1


def test_spots_never_overlap_and_usable_ones_come_first_by_income():
    for seed in range(150):
        spots = [spot.small for spot in report(random_problem(seed).map, MEX, MOHO, DIVER).spots]
        footprints = [Footprint(spot.x, spot.y, 3) for spot in spots]
        assert not any(overlap(one, other) for one, other in combinations(footprints, 2))
        order = [(bool(spot.refusal), -spot.income) for spot in spots]
        assert order == sorted(order), seed
