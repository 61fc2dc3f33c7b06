from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from extratores.rules.energy import Consumer, simulate
from extratores.rules.terrain import Footprint, Patch, footprint_sum

places, sides, metals = st.integers(0, 9), st.integers(1, 6), st.integers(0, 255)
footprints = st.builds(Footprint, places, places, sides)


def cells(x, y, width, height):
    return {(x + across, y + down) for across in range(width) for down in range(height)}


@given(footprints, metals, st.lists(st.builds(Patch, places, places, sides, sides, metals)))
def test_the_sum_equals_that_of_a_map_painted_cell_by_cell(footprint, surface, deposits):
    painted = {cell: deposit.metal for deposit in deposits for cell in cells(*deposit[:4])}
    expected = sum(painted.get(cell, surface) + 1 for cell in cells(*footprint, footprint.size))

    assert footprint_sum(footprint, surface, deposits) == expected


def test_one_that_cannot_pay_is_skipped_and_the_store_is_cut_last():
    consumers = [Consumer(15, Decimal(100)), Consumer(3, Decimal(1))]

    timeline = simulate(consumers, seconds=2, energy_income=10, energy_capacity=5, energy_stored=0)

    assert list(timeline) == [(1, 5, 1), (101, 0, 1)]
