"""Exact fractions as the decimals that people read."""

from decimal import Decimal
from fractions import Fraction


def cut(value: Fraction, decimals: int = 2) -> Decimal:
    """Cut rather than rounded, so that it never shows more than was paid.

    >>> cut(Fraction(3589, 140))
    Decimal('25.63')
    """
    return Decimal(int(value * 10**decimals)).scaleb(-decimals)
