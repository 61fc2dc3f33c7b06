from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field, extend_schema_serializer
from rest_framework import serializers

from extratores import bounds
from extratores.formats.limits import START_NUMBER
from extratores.models import ExtractorType
from extratores.rules.sites import Reason
from extratores.serializers.fields import Exact, TypeSlug
from extratores.serializers.maps import MapSerializer
from extratores.services.optimising import MOST_EXTRACTORS
from site_config.api import fields


class ImportInputSerializer(serializers.Serializer[Any]):
    # The readers name an empty file in their own error.
    file = serializers.ListField(
        child=serializers.FileField(allow_empty_file=True),
        allow_empty=False,
        help_text="Archives, a .tnt with its .ota, a .zip of these, or a map exported as JSON.",
    )


class ImportSerializer(serializers.Serializer[Any]):
    maps = MapSerializer(many=True)
    warnings = serializers.ListField(child=serializers.CharField())


@extend_schema_field(
    {
        "type": "object",
        "minProperties": 1,
        "additionalProperties": {"type": "integer", "minimum": 0, "maximum": MOST_EXTRACTORS},
        "example": {"armmex": 10},
    }
)
class Counts(serializers.Field[dict[ExtractorType, int], Any, Any, Any]):
    def to_internal_value(self, data: Any) -> dict[ExtractorType, int]:
        if not isinstance(data, dict):
            raise serializers.ValidationError(_('Give a count by type, such as {"armmex": 10}.'))
        if len(data) > bounds.TYPES_ASKED_FOR:
            message = _("Ask for at most %(most)d types.") % {"most": bounds.TYPES_ASKED_FOR}
            raise serializers.ValidationError(message)
        type_, count = TypeSlug(), fields.Integer(min_value=0)
        counts = {type_.run_validation(slug): count.run_validation(data[slug]) for slug in data}
        if not 1 <= sum(counts.values()) <= MOST_EXTRACTORS:
            message = _("Ask for 1 to %(most)d extractors in all.") % {"most": MOST_EXTRACTORS}
            raise serializers.ValidationError(message)
        return counts


class OptimiseInputSerializer(serializers.Serializer[Any]):
    extractors = Counts(
        help_text=f"The most to place of each type. A plan holds {bounds.PLACEMENTS_PER_PLAN}."
    )
    ignore_terrain = fields.Boolean(required=False)
    start = fields.Integer(
        required=False, min_value=0, help_text="A start's number. It needs `radius` or `rivals`."
    )
    radius = fields.Integer(
        required=False,
        min_value=1,
        max_value=2 * bounds.MAP_SIDE,
        help_text="In cells, from the start to an extractor's centre.",
    )
    rivals = fields.List(
        child=fields.Integer(min_value=0),
        required=False,
        max_length=START_NUMBER + 1,
        help_text="Other starts in play: keep to the ground that `start` walks to before them. "
        "Finding it takes as long as `fairness/`, on top of the search.",
    )
    plan = fields.Id(required=False, help_text="One's own plan on this map, whose placements stay.")
    horizon_seconds = fields.Integer(
        required=False,
        min_value=1,
        max_value=bounds.HORIZON_SECONDS,
        help_text="Seek the most horizon × income − metal cost: place only what repays in time.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "rivals" in attrs:
            if "start" not in attrs:
                raise serializers.ValidationError({"start": _("Give a start with the rivals.")})
        elif ("start" in attrs) != ("radius" in attrs):
            missing = "radius" if "start" in attrs else "start"
            raise serializers.ValidationError({missing: _("Give both a start and a radius.")})
        return attrs


class PlacedSerializer(serializers.Serializer[Any]):
    type = serializers.CharField(source="slug")
    x = serializers.IntegerField()
    y = serializers.IntegerField()
    sum = serializers.IntegerField()
    income = Exact()


class BestPlacementSerializer(serializers.Serializer[Any]):
    placements = PlacedSerializer(many=True, help_text="The new ones, richest first.")
    income = Exact(help_text="Of the new placements alone.")
    upper_bound = Exact(help_text="The best placement earns no more.")
    optimal = serializers.BooleanField(help_text="With a horizon, it refers to `net`.")
    net = Exact(required=False, help_text="Only with a horizon: horizon × income − metal cost.")
    net_bound = Exact(required=False, help_text="Only with a horizon: no placement nets more.")


class ReportQuery(serializers.Serializer[Any]):
    small = TypeSlug(required=False, help_text="By default, the first of the smallest types.")
    large = TypeSlug(required=False, help_text="By default, the first of the largest types.")


class SpotOptionSerializer(PlacedSerializer):
    payback_seconds = serializers.IntegerField()
    refusal = serializers.ChoiceField(
        [reason.value for reason in Reason], allow_null=True, help_text="Why it may not stand."
    )


class UpgradeSerializer(serializers.Serializer[Any]):
    gain = Exact()
    payback_seconds = serializers.IntegerField()
    extra_energy = serializers.IntegerField()
    solar_collectors = serializers.IntegerField()


@extend_schema_serializer(deprecate_fields=["start", "distance"])
class ReportSpotSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    small = SpotOptionSerializer()
    large = SpotOptionSerializer(allow_null=True)
    upgrade = UpgradeSerializer(allow_null=True)
    start = serializers.IntegerField(
        allow_null=True, help_text="The only nearest in a straight line. Use `fairness/`'s `spots`."
    )
    distance = serializers.IntegerField(
        allow_null=True, help_text="In cells, in a straight line. Use `fairness/`'s `spots`."
    )


class StartShareSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    x = serializers.IntegerField()
    y = serializers.IntegerField()
    spots = serializers.IntegerField(
        help_text="The usable deposits that are nearest to this start."
    )
    income = Exact()
    large_income = Exact()
    nearest = serializers.ListField(
        child=serializers.IntegerField(), help_text="Cells to its closest usable spots."
    )


@extend_schema_serializer(deprecate_fields=["income", "starts", "contested"])
class ReportSerializer(serializers.Serializer[Any]):
    uniform = serializers.BooleanField(help_text="No ground is richer than the surface.")
    surface = ReportSpotSerializer(help_text="The types on bare ground.")
    spots = ReportSpotSerializer(many=True, help_text="One for each deposit, however large.")
    income = Exact(help_text="Of one extractor on each deposit. Add up `fairness/`'s `spots`.")
    starts = StartShareSerializer(
        many=True,
        help_text="No measure of fairness: it counts a large deposit once, and ignores cliffs and "
        "water. Use `fairness/`'s `shares`.",
    )
    contested = serializers.IntegerField(
        help_text="Deposits as near to two starts in a straight line. Use `fairness/`'s."
    )
