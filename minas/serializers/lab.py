import re
from fractions import Fraction
from typing import Any

from django.core.validators import MaxValueValidator
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from minas.rules.coins import STAKES
from minas.rules.layouts import MINE_COUNTS
from minas.rules.outcomes import MAX_ROUNDS, Outcome
from minas.rules.strategy import PickRefused, Strategy, follow
from minas.serializers.play import Exact, OddsQuery

MAX_TARGET = 10**9
MAX_TARGET_LENGTH = 40
# Narrower than what Fraction reads, which would take an age over 1e999999999.
_TARGET = re.compile(r"(\d*[.,]?\d+|\d+/0*[1-9]\d*)\s*[xX×]?", re.ASCII)


@extend_schema_field({"type": "string", "pattern": r"^-?\d+(/\d+)?$", "example": "-35/37"})
class SignedExact(serializers.CharField):
    """A fraction in lowest terms, which may be negative."""


class StrategyQuery(serializers.Serializer[Any]):
    mines = serializers.ChoiceField(MINE_COUNTS)
    target = serializers.CharField(
        max_length=MAX_TARGET_LENGTH,
        help_text="The least multiplier wanted: `1.5`, `1,5` or `3/2`. No thousands separator.",
    )

    def validate_target(self, text: str) -> Fraction:
        match = _TARGET.fullmatch(text)
        if not match or not (target := Fraction(match[1].replace(",", "."))):
            raise serializers.ValidationError(_("Give a multiplier above zero, such as 2 or 1.5."))
        MaxValueValidator(MAX_TARGET)(target)
        return target


class OutcomesQuery(serializers.Serializer[Any]):
    mines = serializers.ChoiceField(MINE_COUNTS)
    cells = serializers.CharField(help_text="The picks in order, separated by commas: `4,7,9`.")
    stake = serializers.ChoiceField(STAKES)
    rounds = serializers.IntegerField(min_value=1, max_value=MAX_ROUNDS)

    def validate_cells(self, text: str) -> list[int]:
        return OddsQuery().validate_revealed(text)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        try:
            return attrs | {"strategy": follow(attrs["mines"], attrs["cells"])}
        except PickRefused as refused:
            message = (
                _("At its turn, cell %(cell)d would pay over the limit of 1,000 times the stake.")
                if refused.over_cap
                else _("At its turn, cell %(cell)d is certainly a mine.")
            )
            raise serializers.ValidationError({"cells": message % {"cell": refused.cell}}) from None


class StrategySerializer(serializers.Serializer[Strategy]):
    cells = serializers.ListField(
        child=serializers.IntegerField(), help_text="Reveal these in order, then cash out."
    )
    chance = Exact(help_text="That all of them are safe.")
    multiplier = Exact(help_text="What they pay. Times the chance, it is always 97/100.")


class AdviceSerializer(serializers.Serializer[Any]):
    target = Exact(help_text="As it was read.")
    best = StrategySerializer(allow_null=True, help_text="Null when the target is out of reach.")
    highest = StrategySerializer(help_text="The highest multiplier that these mines can pay.")


class OutcomeSerializer(serializers.Serializer[Outcome]):
    wins = serializers.IntegerField(help_text="How many of the rounds are cashed out.")
    profit = serializers.IntegerField(help_text="Whole coins credited, less all the stakes.")
    chance = Exact()


class ForecastSerializer(serializers.Serializer[Any]):
    strategy = StrategySerializer(help_text="The cells that a round would play.")
    unplayed = serializers.ListField(
        child=serializers.IntegerField(), help_text="The cells after an automatic cash-out."
    )
    chance_ahead = Exact(source="forecast.chance_ahead", help_text="Of a profit above zero.")
    expected_profit = SignedExact(source="forecast.expected_profit")
    outcomes = OutcomeSerializer(source="forecast.outcomes", many=True)
