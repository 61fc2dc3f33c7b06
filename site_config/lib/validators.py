from decimal import Decimal
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator


def between(least: int | Decimal, most: int) -> list[Any]:
    return [MinValueValidator(least), MaxValueValidator(most)]
