from math import comb

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from minas.rules.layouts import CELLS, DEFAULT_MINES, MINE_COUNTS, valid_layouts


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    context = {
        "cells": CELLS,
        "mine_counts": MINE_COUNTS,
        "default_mines": DEFAULT_MINES,
        "layout_counts": [
            (mines, comb(len(CELLS), mines), len(valid_layouts()[mines])) for mines in MINE_COUNTS
        ],
    }
    return render(request, "minas/rules.html", context)
