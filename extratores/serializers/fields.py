from base64 import b64encode
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from extratores.formats.deposits_csv import RANGES
from extratores.models import ExtractorType
from extratores.rules.income import as_text
from extratores.rules.terrain import Patch
from extratores.services import deposits
from site_config.api import fields

_DEPOSIT_SCHEMA = {
    "type": "object",
    "required": list(RANGES),
    "properties": {
        field: {"type": "integer", "minimum": least, "maximum": most}
        for field, (least, most) in RANGES.items()
    },
}


@extend_schema_field({"type": "string", "format": "decimal", "example": "1.017"})
class Exact(serializers.Field[Decimal, Any, str, Any]):
    def to_representation(self, value: Decimal) -> str:
        return as_text(value)


@extend_schema_field({"type": "string", "format": "byte"})
class Base64(serializers.Field[bytes, Any, str, Any]):
    def to_representation(self, value: bytes) -> str:
        return b64encode(value).decode()


@extend_schema_field({"type": "array", "items": _DEPOSIT_SCHEMA})
class Deposits(serializers.Field[list[Patch], Any, list[dict[str, int]], Any]):
    def to_internal_value(self, data: Any) -> list[Patch]:
        return deposits.parse(data)

    def to_representation(self, value: list[Patch]) -> list[dict[str, int]]:
        return [deposit._asdict() for deposit in value]


class TypeSlug(fields.Text):
    # Read once a request, however long the list that this field checks.
    @cached_property
    def _types(self) -> dict[str, ExtractorType]:
        return {type_.slug: type_ for type_ in ExtractorType.objects.all()}

    def run_validation(self, *args: Any, **kwargs: Any) -> ExtractorType:
        slug = super().run_validation(*args, **kwargs)
        types = self._types
        if slug not in types:
            message = _("No such extractor type. Choose among: %(slugs)s.")
            raise serializers.ValidationError(message % {"slugs": ", ".join(types)})
        return types[slug]
