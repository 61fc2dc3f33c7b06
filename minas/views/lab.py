from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from minas.rules import coins, layouts
from minas.rules.outcomes import MAX_ROUNDS
from minas.serializers.lab import MAX_TARGET_LENGTH


@require_safe
def lab(request: HttpRequest) -> HttpResponse:
    context = {
        "cells": layouts.CELLS,
        "mine_counts": layouts.MINE_COUNTS,
        "default_mines": layouts.DEFAULT_MINES,
        "stakes": coins.STAKES,
        "default_stake": coins.DEFAULT_STAKE,
        "max_rounds": MAX_ROUNDS,
        "max_target_length": MAX_TARGET_LENGTH,
    }
    return render(request, "minas/lab.html", context)
