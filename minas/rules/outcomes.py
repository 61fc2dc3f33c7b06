"""Where a strategy leaves a wallet after many rounds, exactly."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import NamedTuple

from minas.rules.coins import pay
from minas.rules.strategy import Strategy

# Each round adds an outcome, and up to 3.3 digits to both halves of every chance. At this bound
# they have 661 digits, well under the 4,300 that Python will write out.
MAX_ROUNDS = 200


class Outcome(NamedTuple):
    wins: int
    profit: int
    chance: Fraction


@dataclass(frozen=True)
class Forecast:
    outcomes: tuple[Outcome, ...]

    @property
    def chance_ahead(self) -> Fraction:
        return sum((each.chance for each in self.outcomes if each.profit > 0), Fraction())

    @property
    def expected_profit(self) -> Fraction:
        return sum((each.chance * each.profit for each in self.outcomes), Fraction())


def forecast(strategy: Strategy, stake: int, rounds: int) -> Forecast:
    """For a wallet that starts with no remainder and can cover every stake.

    The remainder carries over, so the coins paid round by round equal one payment of all the wins.

    >>> even_odds = Strategy((1,), Fraction(1, 2), Fraction(97, 50))
    >>> [outcome.profit for outcome in forecast(even_odds, 10, 3).outcomes]
    [-30, -11, 8, 28]
    """
    win, gross_return = strategy.chance, stake * strategy.multiplier
    return Forecast(
        tuple(
            Outcome(
                wins,
                profit=pay(wins * gross_return, Fraction()).credited - rounds * stake,
                chance=comb(rounds, wins) * win**wins * (1 - win) ** (rounds - wins),
            )
            for wins in range(rounds + 1)
        )
    )
