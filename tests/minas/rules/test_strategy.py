from fractions import Fraction

import pytest

from minas.rules.layouts import valid_layouts
from minas.rules.strategy import best_for, follow, highest
from tests.minas.rules.walk import walk

HAIR = Fraction(1, 10**20)


@pytest.mark.parametrize("mines", [3, 4, 5])
def test_the_best_strategy_is_the_one_that_brute_force_finds(mines):
    layouts = [set(layout) for layout in valid_layouts()[mines]]
    ways = [
        (Fraction(sum(each.isdisjoint(cells) for each in layouts), len(layouts)), multiplier, cells)
        for multiplier, (_length, cells) in walk(mines).shortest.items()
    ]
    ways.sort(reverse=True)
    # The answer can change only at a multiplier that some round pays.
    edges = [multiplier + step for _chance, multiplier, _cells in ways for step in (0, HAIR)]

    for target in [HAIR, Fraction(97, 100), 1, Fraction(3, 2), 2, 10, 100, 1000, *edges]:
        best = best_for(mines, target)
        expected = next((way for way in ways if way[1] >= target), None)
        assert (best and (best.chance, best.multiplier, best.cells)) == expected, target


@pytest.mark.parametrize(("mines", "most"), [(3, "323.01"), (4, "939.93"), (5, "971.455")])
def test_nothing_reaches_past_the_highest_multiplier(mines, most):
    assert highest(mines).multiplier == Fraction(most)
    assert best_for(mines, Fraction(most)) == highest(mines)
    assert best_for(mines, Fraction(most) + HAIR) is None


def test_a_certain_cell_may_be_part_of_a_sequence():
    risky = [1, 3, 4, 5, 7, 9, 12, 15, 16]
    strategy = follow(3, [*risky, 2])

    assert (strategy.cells, strategy.chance) == ((*risky, 2), follow(3, risky).chance)
