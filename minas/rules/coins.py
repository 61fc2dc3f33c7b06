"""Stakes, and how an exact return becomes whole coins."""

from fractions import Fraction
from typing import NamedTuple

STAKES = (10, 20, 50, 100)
DEFAULT_STAKE = 20
OPENING_BALANCE = 1000


class Payout(NamedTuple):
    credited: int
    remainder: Fraction


def pay(gross_return: Fraction, remainder: Fraction) -> Payout:
    """Credit the whole coins of a return plus the last remainder, and keep the rest.

    >>> pay(Fraction(3589, 140), Fraction(89, 140))
    Payout(credited=26, remainder=Fraction(19, 70))
    """
    owed = gross_return + remainder
    return Payout(credited=owed // 1, remainder=owed % 1)


def can_restore(balance: int) -> bool:
    return balance < min(STAKES)
