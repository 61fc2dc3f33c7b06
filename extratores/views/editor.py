from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from extratores import bounds
from extratores.models import Map


@require_safe
@login_required
def editor(request: HttpRequest, map_id: UUID) -> HttpResponse:
    map_ = get_object_or_404(Map, pk=map_id, owner=request.user)
    return render(request, "extratores/editor.html", {"map": map_, "bounds": bounds})
