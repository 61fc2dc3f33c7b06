from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from extratores import bounds
from extratores.models import Map
from extratores.services import uploads
from site_config.accounts.guests import KEPT_FOR, owner_of

MAPS_PER_PAGE = 12


@require_safe
def map_list(request: HttpRequest) -> HttpResponse:
    owner = owner_of(request)
    newest_first = Map.objects.order_by("-created_at", "pk")
    shelves = {"own": newest_first.owned_by(owner), "public": newest_first.public()}
    pages = {
        name: Paginator(maps, MAPS_PER_PAGE).get_page(request.GET.get(name))
        for name, maps in shelves.items()
    }
    context = {
        **pages,
        "bounds": bounds,
        "upload_megabytes": uploads.MEGABYTES if owner.player else uploads.GUEST_MEGABYTES,
        "guest_days": KEPT_FOR.days,
    }
    return render(request, "extratores/maps.html", context)
