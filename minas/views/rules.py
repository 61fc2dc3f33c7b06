from math import comb

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from minas.rules.layouts import CELLS, MINE_COUNTS, valid_layouts
from minas.views.choices import CHOICES


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    counts = [
        (mines, comb(len(CELLS), mines), len(valid_layouts()[mines])) for mines in MINE_COUNTS
    ]
    return render(request, "minas/rules.html", {**CHOICES, "layout_counts": counts})
