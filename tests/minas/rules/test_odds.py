from fractions import Fraction

import pytest

from minas.rules.odds import NoLayoutFits, odds_after, percent
from tests.minas.rules.walk import walk


@pytest.mark.parametrize(
    ("mines", "layouts", "safe"),
    [(3, 333, [267, 252, 281]), (4, 969, [702, 691, 736]), (5, 2003, [1301, 1326, 1191])],
)
def test_opening_odds(mines, layouts, safe):
    odds = odds_after(mines)

    assert (odds.layouts, odds.remaining) == (layouts, layouts)
    assert [odds.safe_in[cell] for cell in (1, 4, 16)] == safe
    assert odds.multiplier == Fraction(97, 100)


@pytest.mark.parametrize(
    ("mines", "states", "automatic", "highest"),
    [(3, 65_092, 668, "323.01"), (4, 63_614, 1_619, "939.93"), (5, 56_154, 6_358, "971.455")],
)
def test_walking_every_reachable_state(mines, states, automatic, highest):
    found = walk(mines)
    endings = found.automatic_endings

    assert (found.states, len(endings), max(endings)) == (states, automatic, Fraction(highest))
    # Every allowed pick is expected to keep the return.
    assert found.unfair_picks == []


def test_a_safe_cell_divides_the_return_by_its_chance():
    odds = odds_after(3)

    assert (odds.chance(4), percent(odds.chance(4))) == (Fraction(28, 37), "75.7")
    assert 20 * odds.multiplier == Fraction("19.4")
    assert 20 * odds.multiplier_after(4) == Fraction(3589, 140)


def test_a_half_rounds_up():
    odds = odds_after(3, [3])

    assert (odds.safe_in[10], odds.remaining, percent(odds.chance(10))) == (221, 272, "81.3")


def test_a_certain_cell_is_allowed_and_adds_nothing():
    odds = odds_after(3, [1, 3, 4, 5, 7, 9, 12, 15, 16])

    assert (odds.chance(2), percent(odds.chance(2))) == (1, "100.0")
    assert 2 in odds.allowed
    assert odds.multiplier_after(2) == odds.multiplier


def test_a_certain_mine_is_not_allowed():
    revealed = [1, 2, 3, 4, 6, 8, 9, 10, 14]
    odds = odds_after(3, revealed)

    assert (odds.chance(15), odds.multiplier_after(15)) == (0, None)
    assert 15 not in odds.allowed
    with pytest.raises(NoLayoutFits):
        odds_after(3, [*revealed, 15])


def test_a_cell_over_the_cap_is_not_allowed():
    odds = odds_after(5, [1, 2, 3, 4, 5, 9, 12])

    assert (odds.chance(16), odds.multiplier_after(16)) == (Fraction(1, 38), Fraction("1942.91"))
    assert 16 not in odds.allowed
    assert not odds.auto_cash_out


def test_a_round_ends_when_every_uncertain_cell_is_over_the_cap():
    odds = odds_after(5, [1, 2, 3, 4, 5, 9, 11, 16])

    assert (odds.auto_cash_out, odds.multiplier, odds.remaining) == (True, Fraction(194291, 300), 3)
