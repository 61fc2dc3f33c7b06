from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from extratores.models import Plan
from site_config.accounts.admin_records import PlayersRecords
from site_config.lib.read_only_admin import ReadOnlyAdmin


@admin.register(Plan)
class PlanAdmin(PlayersRecords, ReadOnlyAdmin):
    """Plans are their owners' work: staff may look, and delete one to free its map."""

    fields = list_display = ("name", "player", "map", "controller", "created_at")
    list_filter = ["controller"]
    list_select_related = ["player", "map"]
    search_fields = ["name", "player__username", "map__name"]
    search_help_text = _("Search by name, username or map.")

    def has_delete_permission(self, request: HttpRequest, obj: Plan | None = None) -> bool:
        return admin.ModelAdmin.has_delete_permission(self, request, obj)
