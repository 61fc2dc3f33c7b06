from typing import Any

from rest_framework import serializers

from extratores import bounds
from extratores.models import Commander
from extratores.rules.opening.terms import SECONDS, STORES, Activity
from extratores.serializers.fairness import TeamsField
from extratores.serializers.fields import Exact
from extratores.serializers.jobs import PlacedSerializer
from site_config.api import fields


class OpeningStepInputSerializer(serializers.Serializer[Any]):
    type = fields.Text(help_text="One of the side's 3×3 extractors, or `solar`.")
    x = fields.Integer(min_value=0, required=False, allow_null=True)
    y = fields.Integer(min_value=0, required=False, allow_null=True)


class OpeningInputSerializer(serializers.Serializer[Any]):
    start = fields.Integer(min_value=0, help_text="A start position's number.")
    side = fields.Choice(Commander.Side.values)
    seconds = fields.Integer(default=SECONDS, min_value=1, max_value=bounds.OPENING_SECONDS)
    stores = fields.Integer(
        default=STORES,
        min_value=1,
        max_value=bounds.OPENING_STORES,
        help_text="The capacity for metal and for energy. Both start full.",
    )
    teams = TeamsField()
    steps = fields.List(
        child=OpeningStepInputSerializer(),
        required=False,
        max_length=bounds.OPENING_STEPS,
        help_text="To play these instead of searching. An extractor may be on any free site.",
    )


class OpeningStepSerializer(serializers.Serializer[Any]):
    type = serializers.CharField(source="slug", help_text="A type's slug, or `solar`.")
    x = serializers.IntegerField(allow_null=True)
    y = serializers.IntegerField(allow_null=True)
    income = Exact()
    walk_seconds = serializers.IntegerField()
    wait_seconds = serializers.IntegerField(help_text="For metal or energy, after the walk.")
    finished_at = serializers.IntegerField(allow_null=True, help_text="Null if time runs out.")
    route = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField()),
        help_text="The [x, y] cells at which the walk begins, turns and ends.",
    )


class MomentSerializer(serializers.Serializer[Any]):
    metal = Exact(help_text="In store, rounded down to a millionth.")
    energy = Exact(help_text="In store, rounded down to a millionth.")
    extracted = Exact(help_text="So far.")
    activity = serializers.ChoiceField([activity.value for activity in Activity])
    unpaid = serializers.IntegerField(help_text="How many extractors went without energy.")


class OpeningSerializer(serializers.Serializer[Any]):
    steps = OpeningStepSerializer(many=True)
    extracted = Exact()
    spent = Exact(help_text="The metal cost of the finished steps.")
    income = Exact(help_text="Per second, of the finished extractors.")
    optimal = serializers.BooleanField(help_text="Proven best. False for steps that were given.")
    nearest_first = Exact(
        allow_null=True,
        help_text="What always taking the nearest spot extracts, with no collector. From a search.",
    )
    spots = PlacedSerializer(
        many=True, allow_null=True, help_text="The start's 200 nearest spots. From a search."
    )
    timeline = MomentSerializer(many=True, help_text="The close of each second.")
