from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from extratores import bounds
from extratores.models import Map
from extratores.services import uploads
from site_config.accounts.guests import owner_of

MAPS_PER_PAGE = 12


@require_safe
def map_list(request: HttpRequest) -> HttpResponse:
    newest_first = Map.objects.visible_to(owner_of(request)).order_by("-created_at", "pk")
    shelves = {"own": newest_first.exclude(owner=None), "public": newest_first.filter(owner=None)}
    pages = {
        name: Paginator(maps, MAPS_PER_PAGE).get_page(request.GET.get(name))
        for name, maps in shelves.items()
    }
    context = {**pages, "bounds": bounds, "upload_megabytes": uploads.MEGABYTES}
    return render(request, "extratores/maps.html", context)
