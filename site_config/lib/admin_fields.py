"""Form fields that take numbers as staff type them."""

import re
from typing import Any

from django import forms
from django.db import models

_GROUPED = re.compile(r"-?[1-9]\d{0,2}([.,]\d{3})+")


class WholeNumberField(forms.IntegerField):
    """Takes 1.000 or 1,000 for a thousand. Django's own field would read the first as 1."""

    # A browser's number input would refuse 1.500 before it is sent.
    widget = forms.TextInput({"class": "vIntegerField"})

    def to_python(self, value: Any) -> int | None:
        if isinstance(value, str) and _GROUPED.fullmatch(value.strip()):
            value = re.sub(r"[.,]", "", value)
        return super().to_python(value)


# For a ModelAdmin's `formfield_overrides`.
OVERRIDES: dict[type[models.Field[Any, Any]], dict[str, Any]] = {
    models.IntegerField: {"form_class": WholeNumberField, "widget": WholeNumberField.widget},
    # Takes 1,5 as well as 1.5.
    models.DecimalField: {"localize": True},
}
