"""A form saves only what its sender changed, however long its page stayed open.

Each field carries a digest of the value that the page showed. A field that comes back as it was
shown takes the value stored now. One that was changed both here and elsewhere is refused, once.
"""

import hashlib
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.formats import localize, localize_input
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

_LONGEST_QUOTE = 200


def merging(form: type[Any]) -> type[Any]:
    return type(form.__name__, (MergingForm, form), {})


class _Field(forms.BoundField):
    @property
    def digest_name(self) -> str:
        return f"shown-{self.html_name}"

    @property
    def is_merged(self) -> bool:
        form: Any = self.form
        return not (form.instance._state.adding or self.is_hidden or self.field.disabled)

    @property
    def stored(self) -> Any:
        return self.field.prepare_value(self.initial)

    def parsed(self, value: Any) -> Any:
        try:
            return self.field.to_python(value)
        except (ValidationError, OverflowError):
            return value

    def digest(self, value: Any) -> str:
        return hashlib.sha256(ascii(_comparable(self.parsed(value))).encode()).hexdigest()[:16]

    def value(self) -> Any:
        value = super().value()
        # An autocomplete box looks its value up, and fails on one that is not an id.
        is_box = type(self.field) is forms.ModelChoiceField and not self.is_hidden
        if is_box and not isinstance(self.parsed(value), Model):
            return None
        return value

    def as_widget(self, *args: Any, **kwargs: Any) -> SafeString:
        html = super().as_widget(*args, **kwargs)
        if not self.is_merged:
            return html
        return html + forms.HiddenInput().render(self.digest_name, self.digest(self.stored))


class MergingForm(forms.ModelForm[Any]):
    bound_field_class = _Field

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conflicts: list[_Field] = []
        fields: list[Any] = list(self) if self.is_bound else []
        for field in fields:
            shown = self.data.get(field.digest_name)
            if not (shown and field.is_merged):
                continue
            typed, stored = field.digest(field.data), field.digest(field.stored)
            if stored in (shown, typed):
                continue
            if typed == shown:
                self._take_stored(field)
            else:
                self.conflicts.append(field)

    def _take_stored(self, field: _Field) -> None:
        values = field.stored if isinstance(field.stored, list) else [field.stored]
        written = localize_input if field.field.localize else str
        sent: Any = self.data
        self.data = data = sent.copy()
        data.setlist(field.html_name, ["" if each is None else written(each) for each in values])

    def full_clean(self) -> None:
        super().full_clean()
        for field in self.conflicts:
            self.add_error(field.name, _conflict(field.parsed(field.stored)))


def _comparable(value: Any) -> Any:
    if isinstance(value, list):
        return sorted(map(_comparable, value))
    if isinstance(value, Model):
        return str(value.pk)
    if isinstance(value, Decimal) and value.is_finite():
        return value.as_integer_ratio() if abs(value.adjusted()) < 100 else str(value)
    # A browser sends every line break as CRLF.
    return "" if value is None else str(value).replace("\r\n", "\n")


def _conflict(theirs: Any) -> str:
    quote = ", ".join(map(str, theirs)) if isinstance(theirs, list) else str(localize(theirs))
    if theirs is None or not 0 < len(quote) <= _LONGEST_QUOTE:
        what = _("Someone else changed this while your page was open.")
    else:
        what = _("Someone else changed this to “%(value)s” while your page was open.")
        what %= {"value": quote}
    choice = _("Nothing was saved. Save again to put yours in its place, or reopen the page.")
    return f"{what} {choice}"
