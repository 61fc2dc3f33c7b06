from string import ascii_uppercase
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from extratores import bounds
from extratores.models import ExtractorType, Map
from extratores.rules.spots import HORIZON_SECONDS
from site_config.accounts.guests import owner_of


@require_safe
def report(request: HttpRequest, map_id: UUID) -> HttpResponse:
    map_ = get_object_or_404(Map.objects.visible_to(owner_of(request)), pk=map_id)
    starts = sorted(start.number for start in map_.start_positions)
    context = {
        "map": map_,
        "starts": starts,
        "team_letters": ascii_uppercase[: (len(starts) + 1) // 2],
        "horizon": HORIZON_SECONDS,
        "bounds": bounds,
        "type_names": {type_.slug: str(type_) for type_ in ExtractorType.objects.all()},
    }
    return render(request, "extratores/report.html", context)
