from datetime import date
from decimal import Decimal
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from site_config.api import fields
from site_config.api.paging import OffsetQuery
from site_config.leaderboards.models import Period, Players

EARLIEST, LATEST = date(2000, 1, 1), date(2999, 12, 31)


class TableQuery(OffsetQuery):
    period = fields.Choice(choices=Period.values, default=Period.ALL.value)
    date = serializers.DateField(
        default=timezone.localdate, help_text="Any day of the period. Today by default."
    )
    players = fields.Choice(
        choices=Players.values,
        default=Players.ALL.value,
        help_text="`all` is without declared bots; `people` is also without rows tagged `api`.",
    )
    club = serializers.UUIDField(
        required=False, help_text="One of the caller's clubs: its members, ranked among themselves."
    )

    def validate_date(self, day: Any) -> Any:
        if not EARLIEST <= day <= LATEST:
            raise serializers.ValidationError(_("The year must be from 2000 to 2999."))
        return day


class BoardSerializer(serializers.Serializer[Any]):
    slug = serializers.CharField()
    name = serializers.CharField()


@extend_schema_field(OpenApiTypes.NUMBER)
class ScoreField(serializers.ReadOnlyField):
    def to_representation(self, value: Decimal) -> int | float:
        # JSON's number has the same digits: a score has far fewer than a float's fifteen.
        return int(value) if value == int(value) else float(value)


class RowSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    username = serializers.CharField()
    score = ScoreField()
    api = serializers.BooleanField(
        source="is_api", help_text="A move of one of the player's ranked games came with a token."
    )
    seconds = serializers.IntegerField(
        required=False, help_text="On a timed game's best-score boards."
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        shown = super().to_representation(instance)
        if shown["seconds"] is None:
            del shown["seconds"]
        return shown


class TableSerializer(serializers.Serializer[Any]):
    results = RowSerializer(many=True)
    next = serializers.URLField(allow_null=True)
    me = RowSerializer(allow_null=True)
