from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from extratores import bounds
from extratores.models import ExtractorType, Map, Plan
from extratores.rules.income import FACTORS
from extratores.rules.spots import HORIZON_SECONDS
from extratores.serializers.maps import ExtractorTypeSerializer
from extratores.services import four_shores, plans
from site_config.accounts.guests import owner_of


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    owner = owner_of(request)
    maps = list(Map.objects.visible_to(owner))
    last_planned = plans.of(owner).values_list("map", flat=True).first()
    examples = (map_.pk for map_ in maps if map_.is_public and map_.name == four_shores.NAME)
    context = {
        "maps": maps,
        "first_map_id": last_planned or next(examples, None),
        "types": ExtractorTypeSerializer(ExtractorType.objects.all(), many=True).data,
        "controllers": [(value, name, FACTORS[value]) for value, name in Plan.Controller.choices],
        "factors": FACTORS,
        "bounds": bounds,
        "horizon": HORIZON_SECONDS,
    }
    return render(request, "extratores/planner.html", context)
