from datetime import date, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from site_config.accounts.forms import PageForm
from site_config.clubs import services
from site_config.clubs.models import Club

USUAL_DAYS = 30


class NameForm(PageForm):
    name = forms.CharField(
        label=_("Name of the club"), max_length=Club._meta.get_field("name").max_length
    )

    def clean_name(self) -> str:
        try:
            return services.tidy_name(self.cleaned_data["name"])
        except ValidationError as error:
            raise ValidationError(error.messages) from error


def _day_field(label: Any) -> forms.DateField:
    out_of_range = _("The year must be from 2000 to 2999.")
    return forms.DateField(
        label=label,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        validators=[
            MinValueValidator(date(2000, 1, 1), out_of_range),
            MaxValueValidator(date(2999, 12, 31), out_of_range),
        ],
    )


class RangeForm(PageForm):
    """Both days count. What the query leaves out makes it the latest 30."""

    since = _day_field(_("First day"))
    until = _day_field(_("Last day"))

    def __init__(self, query: Any) -> None:
        first_day, last_day = usual_range()
        super().__init__(
            {"since": query.get("since") or first_day, "until": query.get("until") or last_day}
        )

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["since"] > self.cleaned_data["until"]:
            self.add_error("until", _("The last day comes before the first."))


def usual_range() -> tuple[date, date]:
    today = timezone.localdate()
    return today - timedelta(days=USUAL_DAYS - 1), today
