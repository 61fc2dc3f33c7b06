from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from extratores.models import ExtractorType, Map
from site_config.accounts.guests import owner_of


@require_safe
def report(request: HttpRequest, map_id: UUID) -> HttpResponse:
    context = {
        "map": get_object_or_404(Map.objects.visible_to(owner_of(request)), pk=map_id),
        "type_names": {type_.slug: str(type_) for type_ in ExtractorType.objects.all()},
    }
    return render(request, "extratores/report.html", context)
