"""What a footprint's sum is worth, in exact decimals."""

from decimal import Decimal

FACTORS = {
    "human": Decimal(1),
    "easy": Decimal("0.5"),
    "medium": Decimal("0.7"),
    "hard": Decimal(1),
}


def payback_seconds(metal_cost: int, income: Decimal) -> int:
    """The second at whose close an extractor has earned its cost.

    >>> payback_seconds(50, Decimal("0.036"))
    1389
    """
    numerator, denominator = income.as_integer_ratio()
    return -(-metal_cost * denominator // numerator)


def as_text(amount: Decimal) -> str:
    """Every significant decimal, and at least three.

    >>> as_text(Decimal("0.690000")), as_text(Decimal("0.7119")), as_text(Decimal(20))
    ('0.690', '0.7119', '20.000')
    """
    whole, _, decimals = f"{amount:f}".partition(".")
    return f"{whole}.{decimals.rstrip('0'):0<3}"
