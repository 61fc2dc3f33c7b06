from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest, ValidationError
from django.db import connection, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from site_config.admin_site import search
from site_config.admin_site.merging import merging


class Screen(admin.ModelAdmin[Any]):
    """What the site puts in front of every ModelAdmin."""

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return [search.loosened(self.model, name) for name in super().get_search_fields(request)]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return merging(super().get_form(request, *args, **kwargs))

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return merging(super().get_changelist_form(request, **kwargs))

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        found = super().get_object(request, object_id, from_field)
        if found and request.method == "POST" and connection.in_atomic_block:
            # Read again under the lock, so that the form merges with what it will overwrite.
            self._lock([found.pk])
            return super().get_object(request, object_id, from_field)
        return found

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        self._rows(request.POST.getlist(ACTION_CHECKBOX_NAME))
        if "_save" not in request.POST or not self.has_change_permission(request):
            return super().changelist_view(request, extra_context)
        ending = f"-{self.opts.pk.name}"
        keys = [request.POST[name] for name in request.POST if name.endswith(ending)]
        with transaction.atomic():
            if self._lock(keys) < len(keys):
                gone = _("Someone deleted a row of this list meanwhile, so nothing was saved.")
                self.message_user(request, gone, messages.ERROR)
                return HttpResponseRedirect(request.get_full_path())
            response = super().changelist_view(request, extra_context)
        listed = getattr(response, "context_data", {}).get("cl")
        if listed and listed.formset:
            # Django pairs rows with forms by position, and the order may have changed meanwhile.
            listed.result_list = [form.instance for form in listed.formset.initial_forms]
        return response

    def _rows(self, keys: list[Any]) -> QuerySet[Any]:
        try:
            rows: QuerySet[Any] = self.model._default_manager.filter(pk__in=keys)
        except (ValueError, ValidationError) as error:
            raise BadRequest from error
        return rows

    def _lock(self, keys: list[Any]) -> int:
        """Returns how many of the rows exist."""
        rows = self._rows(keys).select_for_update(no_key=True)
        return len(rows.order_by("pk").values_list("pk"))
