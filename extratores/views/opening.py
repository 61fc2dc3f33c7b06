from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from extratores import bounds
from extratores.models import Commander, ExtractorType, Map, Plan
from extratores.rules.opening.terms import SECONDS, STORES
from extratores.services import sharing
from site_config.accounts.guests import owner_of


@require_safe
def opening(request: HttpRequest, map_id: UUID) -> HttpResponse:
    map_ = get_object_or_404(Map.objects.visible_to(owner_of(request)), pk=map_id)
    return _page(request, map_)


@require_safe
@never_cache
def shared_opening(request: HttpRequest, token: str) -> HttpResponse:
    """A plan's link shows its map, and so the openings on it."""
    try:
        plan = sharing.plan_of(token)
    except Plan.DoesNotExist:
        return render(request, "extratores/shared.html", status=HTTPStatus.NOT_FOUND)
    return _page(request, plan.map, token)


def _page(request: HttpRequest, map_: Map, token: str | None = None) -> HttpResponse:
    context = {
        "map": map_,
        "token": token,
        "starts": sorted(start.number for start in map_.start_positions),
        "sides": Commander.Side.choices,
        "underwater": [type_.slug for type_ in ExtractorType.objects.filter(min_water_depth__gt=0)],
        "seconds": SECONDS,
        "stores": STORES,
        "bounds": bounds,
    }
    return render(request, "extratores/opening.html", context)
