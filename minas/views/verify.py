from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from minas.rules.layouts import DEFAULT_MINES, MINE_COUNTS


@require_safe
def verify(request: HttpRequest) -> HttpResponse:
    context = {"mine_counts": MINE_COUNTS, "default_mines": DEFAULT_MINES}
    return render(request, "minas/verify.html", context)
