"""Fields for JSON bodies that refuse a wrong type, where DRF's own would convert it.

A query string holds only text, so its serializer uses DRF's fields.
"""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers


class Integer(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        # JSON has one kind of number, so 20.0 is as whole as 20.
        if not (type(data) is int or (type(data) is float and data.is_integer())):
            self.fail("invalid")
        return int(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid", input=data)
        return data


class Text(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Id(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Choice(serializers.ChoiceField):
    """Names the choices in its error, rather than echoing what was sent."""

    default_error_messages = {"not_among": _("Must be one of: {choices}.")}

    def to_internal_value(self, data: Any) -> Any:
        choices = list(self.choices)
        if isinstance(data, bool) or data not in choices:
            self.fail("not_among", choices=", ".join(map(str, choices)))
        return choices[choices.index(data)]


class List(serializers.ListField):
    """Counts its items first. DRF's `max_length` would validate every one before it."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)
