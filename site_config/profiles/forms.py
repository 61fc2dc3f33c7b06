from typing import Any

from django import forms
from django.template.defaultfilters import floatformat
from django.utils.translation import gettext_lazy as _

from site_config.accounts.forms import PageForm
from site_config.profiles.models import Report
from site_config.profiles.services import Standing

# No board has this slug.
NAME = "*"


class ReportForm(PageForm):
    about = forms.ChoiceField(label=_("What is wrong?"))
    note = forms.CharField(
        label=_("Details (optional)"),
        required=False,
        max_length=Report._meta.get_field("note").max_length,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("For a score, say on which day you saw it."),
    )

    def __init__(self, *args: Any, standings: list[Standing], **options: Any) -> None:
        super().__init__(*args, **options)
        self._standings = {standing.board.slug: standing for standing in standings}
        about: Any = self.fields["about"]
        about.choices = [
            (NAME, _("The name")),
            *((slug, _score_label(standing)) for slug, standing in self._standings.items()),
        ]

    @property
    def standing(self) -> Standing | None:
        return self._standings.get(self.cleaned_data["about"])


def _score_label(standing: Standing) -> str:
    board = standing.board
    score = floatformat(standing.score, board.number_format) + board.unit
    return _("The score on %(board)s (%(score)s)") % {"board": board.name, "score": score}
