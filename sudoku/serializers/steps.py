from typing import Any

from rest_framework import serializers

from sudoku.rules.grid import HouseKind


def _cells(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), help_text=help_text)


class StepMarkSerializer(serializers.Serializer[Any]):
    cell = serializers.IntegerField(min_value=1, max_value=81)
    value = serializers.IntegerField(min_value=0, max_value=9)


class StepHouseSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(help_text=", ".join(HouseKind))
    number = serializers.IntegerField(min_value=1, max_value=9)


class StepLinkSerializer(serializers.Serializer[Any]):
    """Strong: at least one end is true. Weak: at most one is."""

    start = StepMarkSerializer(many=True)
    end = StepMarkSerializer(many=True)
    strong = serializers.BooleanField()
    explanation = serializers.CharField(help_text="Its sentence in the step's explanation.")


class StepPartSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    kind = serializers.CharField(
        help_text="text; case, for one of several possibilities; or link, for the next of `links`."
    )


class StepRoleSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(help_text="As the reasoning calls them, such as a wing's pivot.")
    cells = serializers.ListField(child=serializers.IntegerField())


class StepNodeSerializer(StepMarkSerializer):
    """A candidate that is true or false in a branch."""

    on = serializers.BooleanField(help_text="Whether it is true.")
    reasons = serializers.ListField(
        child=serializers.IntegerField(), help_text="The nodes that it follows from, from 0."
    )
    houses = StepHouseSerializer(many=True)
    pattern = StepMarkSerializer(many=True)
    text = serializers.CharField()


class StepBranchSerializer(serializers.Serializer[Any]):
    """A supposition, which is the first node, and what follows from it."""

    title = serializers.CharField()
    nodes = StepNodeSerializer(many=True)


class StepSerializer(serializers.Serializer[Any]):
    """One deduction, with the board and each cell's candidates as they stand before it."""

    technique = serializers.CharField()
    name = serializers.CharField()
    english_name = serializers.CharField(allow_blank=True, help_text="Empty if no technique.")
    rating = serializers.CharField(allow_null=True)
    look = serializers.CharField(help_text="Where to look.")
    focus = _cells("The cells that `look` names.")
    reasoning = StepPartSerializer(many=True)
    branches = StepBranchSerializer(many=True, help_text="From 7.5 up. Empty in a stale hint.")
    roles = StepRoleSerializer(many=True)
    conclusion = serializers.CharField(help_text="What to place or to rule out.")
    explanation = serializers.CharField(help_text="The reasoning and the conclusion, as one text.")
    board = serializers.CharField()
    candidates = serializers.ListField(child=serializers.CharField(allow_blank=True))
    placement = StepMarkSerializer(allow_null=True)
    removals = StepMarkSerializer(many=True)
    pattern = StepMarkSerializer(many=True)
    houses = StepHouseSerializer(many=True)
    links = StepLinkSerializer(many=True)
    reasons = _cells("The filled cells that force a single.")


class StepHintSerializer(serializers.Serializer[Any]):
    """The way to the next digit. A `value` of 0 says that the digit in `cell` is wrong."""

    technique = serializers.CharField(
        help_text="The hardest step's technique, or wrong_digit, or beyond_techniques."
    )
    explanation = serializers.CharField()
    cell = serializers.IntegerField(min_value=1, max_value=81)
    value = serializers.IntegerField(min_value=0, max_value=9)
    steps = StepSerializer(many=True, help_text="Of a stale hint with branches, only the last.")
