"""The map list's page for importing the game's files as public maps."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.decorators import decorator_from_middleware
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from extratores.models import Map
from extratores.requests import caller_of, prepare_upload
from extratores.services import imports, uploads
from site_config.refusals import Refusal
from site_config.web.errors import refusal_page
from site_config.web.submit_once import SubmitOnceMiddleware

TEMPLATE = "extratores/admin_import.html"

# The middleware itself passes over a view that is exempt from the CSRF check.
_submit_once: Callable[..., Any] = decorator_from_middleware(SubmitOnceMiddleware)


def view_for(maps: admin.ModelAdmin[Map]) -> Callable[[HttpRequest], HttpResponse]:
    guarded = maps.admin_site.admin_view

    # The CSRF check reads the body, so it is put off until `admin_view`, after `prepare_upload`.
    @csrf_exempt
    def view(request: HttpRequest) -> HttpResponse:
        prepare_upload(request)
        page: Callable[[HttpRequest], HttpResponse] = _submit_once(partial(_page, maps))
        return guarded(page)(request)

    return view


def _page(maps: admin.ModelAdmin[Map], request: HttpRequest) -> HttpResponse:
    if not maps.has_add_permission(request):
        raise PermissionDenied
    context = maps.admin_site.each_context(request) | {
        "title": _("Import maps"),
        "opts": maps.opts,
        "megabytes": uploads.MEGABYTES,
    }
    if request.method != "POST":
        return TemplateResponse(request, TEMPLATE, context)
    try:
        _import(maps, request)
    except ValidationError as error:
        return TemplateResponse(request, TEMPLATE, context | {"errors": error.messages})
    except Refusal as refusal:
        return refusal_page(request, refusal, TEMPLATE, context | {"errors": [refusal]})
    can_list = maps.has_view_permission(request)
    return redirect("admin:extratores_map_changelist" if can_list else "admin:index")


def _import(maps: admin.ModelAdmin[Map], request: HttpRequest) -> None:
    files: list[Any] = request.FILES.getlist("file")
    if not files:
        raise ValidationError(_("Choose at least one file."))
    caller = caller_of(request)
    imported = imports.import_files(uploads.named_paths(files), player=None, caller=caller)
    for map_ in imported.maps:
        maps.log_addition(request, map_, [{"added": {}}])
    names = ", ".join(map_.name for map_ in imported.maps)
    messages.success(request, _("Imported as public: %(names)s.") % {"names": names})
    for warning in imported.warnings:
        messages.warning(request, warning)
