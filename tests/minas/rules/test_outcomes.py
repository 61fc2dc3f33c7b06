from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from minas.rules.coins import pay
from minas.rules.outcomes import forecast
from minas.rules.strategy import Strategy, follow


@pytest.mark.parametrize(("mines", "cells", "stake"), [(3, [4], 20), (5, [16, 1, 7], 10)])
def test_outcomes_equal_every_run_of_rounds_paid_one_by_one(mines, cells, stake):
    strategy, chances = follow(mines, cells), Counter()
    for run in product([True, False], repeat=8):
        profit, remainder, chance = 0, Fraction(), Fraction(1)
        for won in run:
            credited, remainder = pay(won * stake * strategy.multiplier, remainder)
            profit += credited - stake
            chance *= strategy.chance if won else 1 - strategy.chance
        chances[profit] += chance

    found = forecast(strategy, stake, 8)

    assert {outcome.profit: outcome.chance for outcome in found.outcomes} == chances
    assert found.chance_ahead == sum(chance for profit, chance in chances.items() if profit > 0)


def test_a_fraction_of_a_coin_is_not_ahead():
    found = forecast(Strategy((1,), Fraction(97, 105), Fraction(21, 20)), 10, 1)

    assert [outcome.profit for outcome in found.outcomes] == [-10, 0]
    assert found.chance_ahead == 0
