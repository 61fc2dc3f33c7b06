from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from minas.views.choices import CHOICES


@require_safe
def verify(request: HttpRequest) -> HttpResponse:
    return render(request, "minas/verify.html", CHOICES)
