from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from site_config.accounts.guests import owner_of
from site_config.refusals import Refusal
from site_config.web.errors import refusal_page
from sudoku.limits import SHEETS
from sudoku.models import DifficultyPreset
from sudoku.services import printing


class SheetForm(forms.Form):
    preset = forms.ModelChoiceField(
        DifficultyPreset.objects.offered(),
        to_field_name="slug",
        empty_label=None,
        label=_("Difficulty"),
    )
    count = forms.TypedChoiceField(
        choices=[(count, count) for count in range(1, printing.MAX_PUZZLES + 1)],
        coerce=int,
        initial=4,
        label=_("Puzzles on the sheet"),
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def print_sheet(request: HttpRequest) -> HttpResponse:
    form = SheetForm(request.POST if request.method == "POST" else None)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        try:
            SHEETS.spend(request)
            context["puzzles"] = printing.draw_sheet(owner_of(request), **form.cleaned_data)
        except Refusal as refusal:
            return refusal_page(request, refusal, "sudoku/print.html", context)
    return render(request, "sudoku/print.html", context, status=400 if form.errors else 200)
