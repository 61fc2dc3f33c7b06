from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from extratores.models import ExtractorType, Plan
from extratores.rules.income import FACTORS
from extratores.serializers.maps import ExtractorTypeSerializer
from extratores.services import sharing


@require_safe
@never_cache
def shared_plan(request: HttpRequest, token: str) -> HttpResponse:
    try:
        plan = sharing.plan_of(token)
    except Plan.DoesNotExist:
        return render(request, "extratores/shared.html", status=HTTPStatus.NOT_FOUND)
    types = ExtractorTypeSerializer(ExtractorType.objects.all(), many=True).data
    context = {"plan": plan, "types": types, "factors": FACTORS}
    return render(request, "extratores/shared.html", context)
