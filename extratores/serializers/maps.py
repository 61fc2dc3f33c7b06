from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from extratores import bounds
from extratores.formats.limits import START_NUMBER
from extratores.models import ExtractorType, Map
from extratores.rules.relief import Start
from extratores.rules.sites import Reason
from extratores.rules.terrain import MAX_METAL, Patch
from extratores.serializers.fields import Base64, Deposits, Exact, TypeSlug
from extratores.services import deposits
from site_config.api import fields


class ExtractorTypeSerializer(serializers.ModelSerializer[ExtractorType]):
    name = serializers.CharField(source="__str__")
    rate = Exact()

    class Meta:
        model = ExtractorType
        fields = [
            "slug",
            "name",
            "size",
            "rate",
            "energy",
            "metal_cost",
            "energy_cost",
            "build_time",
            "dish_factor",
            "min_water_depth",
            "max_water_depth",
            "max_slope",
        ]


class MapSummarySerializer(serializers.ModelSerializer[Map]):
    name = serializers.CharField(source="__str__")
    public = serializers.BooleanField(source="is_public")
    has_relief = serializers.BooleanField(help_text="With heights, the game's limits apply.")

    class Meta:
        model = Map
        fields = [
            "id",
            "name",
            "width",
            "height",
            "surface_metal",
            "public",
            "has_relief",
            "sea_level",
        ]


class StartSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    x = serializers.IntegerField()
    y = serializers.IntegerField()


class MapSerializer(MapSummarySerializer):
    starts = StartSerializer(source="start_positions", many=True, help_text="In cells.")
    deposits = Deposits(source="patches", help_text="Where two overlap, the later one stands.")

    class Meta(MapSummarySerializer.Meta):
        fields = [*MapSummarySerializer.Meta.fields, "starts", "deposits"]


class ReliefSerializer(serializers.Serializer[Map]):
    width = serializers.IntegerField()
    height = serializers.IntegerField()
    sea_level = serializers.IntegerField()
    heights = Base64(
        source="packed_relief.heights",
        help_text="zlib of one byte a cell, row by row: the height of its north-west corner.",
    )
    obstacles = Base64(
        source="packed_relief.obstacles",
        help_text="Packed alike: 0 free, 1 void, 2 permanent, 3 clearable.",
    )


class StartInputSerializer(serializers.Serializer[Any]):
    number = fields.Integer(min_value=0, max_value=START_NUMBER)
    x = fields.Integer(min_value=0, max_value=bounds.MAP_SIDE - 1)
    y = fields.Integer(min_value=0, max_value=bounds.MAP_SIDE - 1)

    def validate(self, attrs: dict[str, int]) -> Start:
        # A PATCH makes every field optional, those of nested objects too.
        if missing := [name for name in Start._fields if name not in attrs]:
            raise serializers.ValidationError(
                {name: self.fields[name].error_messages["required"] for name in missing}
            )
        return Start(**attrs)


def _starts_field() -> fields.List:
    return fields.List(
        child=StartInputSerializer(),
        required=False,
        max_length=START_NUMBER + 1,
        help_text="In cells, each with a number of its own. Replaces the whole list.",
    )


class MapInputSerializer(serializers.Serializer[Any]):
    name = fields.Text(max_length=bounds.NAME_LENGTH)
    width = fields.Integer(min_value=1, max_value=bounds.MAP_SIDE)
    height = fields.Integer(min_value=1, max_value=bounds.MAP_SIDE)
    surface_metal = fields.Integer(min_value=0, max_value=MAX_METAL)
    deposits = Deposits(required=False, help_text="Replaces the whole list.")
    starts = _starts_field()


class MapDraftSerializer(serializers.Serializer[Any]):
    surface_metal = fields.Integer(required=False, min_value=0, max_value=MAX_METAL)
    deposits = Deposits(required=False, help_text="Replaces the whole list.")
    starts = _starts_field()


class MapCopySerializer(serializers.Serializer[Any]):
    name = fields.Text(max_length=bounds.NAME_LENGTH, required=False)


class DepositsFileSerializer(serializers.Serializer[Any]):
    file = serializers.FileField(source="deposits", help_text="CSV: x, y, width, height, metal.")

    def validate_file(self, file: IO[bytes]) -> list[Patch]:
        if len(self.initial_data.getlist("file")) > 1:
            raise serializers.ValidationError(_("Send one file."))
        return deposits.read_csv(file.read())


class SpotQuery(serializers.Serializer[Any]):
    type = TypeSlug(source="type_")
    x = serializers.IntegerField(min_value=0)
    y = serializers.IntegerField(min_value=0)


class IncomeSerializer(serializers.Serializer[Any]):
    sum = serializers.IntegerField()
    income = Exact()
    energy = serializers.IntegerField()
    payback_seconds = serializers.IntegerField()


class SiteSerializer(serializers.Serializer[Any]):
    allowed = serializers.BooleanField()
    reason = serializers.ChoiceField([reason.value for reason in Reason], allow_null=True)
    detail = serializers.CharField(allow_null=True, help_text="The reason, for people.")
    alternative = serializers.CharField(
        source="alternative.slug",
        allow_null=True,
        help_text="Where the water is the reason: a type that may stand there.",
    )
