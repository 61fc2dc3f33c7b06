from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from minas.rules.outcomes import MAX_ROUNDS
from minas.serializers.lab import MAX_TARGET_LENGTH
from minas.views.choices import CHOICES


@require_safe
def lab(request: HttpRequest) -> HttpResponse:
    context = {**CHOICES, "max_rounds": MAX_ROUNDS, "max_target_length": MAX_TARGET_LENGTH}
    return render(request, "minas/lab.html", context)
