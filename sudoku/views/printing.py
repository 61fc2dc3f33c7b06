from django import forms
from django.core.signing import BadSignature
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from site_config.accounts.guests import owner_of
from site_config.refusals import Refusal
from site_config.web.errors import refusal_page
from sudoku.limits import SHEETS
from sudoku.models import DifficultyPreset
from sudoku.services import printing

TEMPLATE = "sudoku/print.html"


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
    if request.method == "POST":
        return _make(request)
    if "sheet" not in request.GET:
        return render(request, TEMPLATE, {"form": SheetForm()})
    try:
        sheet = printing.read_token(request.GET["sheet"])
    except BadSignature:
        return render(request, TEMPLATE, {"form": SheetForm(), "is_damaged": True}, status=400)
    form = SheetForm(initial={"preset": sheet.preset_slug, "count": len(sheet.puzzles)})
    return render(request, TEMPLATE, {"form": form, "title": sheet.title, "puzzles": sheet.puzzles})


def _make(request: HttpRequest) -> HttpResponse:
    form = SheetForm(request.POST)
    if not form.is_valid():
        return render(request, TEMPLATE, {"form": form}, status=400)
    try:
        SHEETS.spend(request)
        puzzles = printing.draw_sheet(owner_of(request), **form.cleaned_data)
    except Refusal as refusal:
        return refusal_page(request, refusal, TEMPLATE, {"form": form})
    token = printing.token_for(form.cleaned_data["preset"], puzzles)
    return redirect(reverse("sudoku:print", query={"sheet": token}))
