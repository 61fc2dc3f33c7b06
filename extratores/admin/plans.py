from django.contrib import admin
from django.http import HttpRequest

from extratores.models import Plan


@admin.register(Plan)
class PlanAdmin(admin.ModelAdmin[Plan]):
    """Plans are their owners' work: staff may look, and delete one to free its map."""

    list_display = ["name", "player", "map", "controller", "created_at"]
    list_filter = ["controller"]
    list_select_related = ["player", "map"]
    search_fields = ["name", "player__username", "map__name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Plan | None = None) -> bool:
        return False
