from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    """A subclass lists its `fields`, so that no secret is ever shown by default."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        # Django lets an address filter by any column, which would spell out a hidden one.
        is_shown = lookup.split("__")[0] in [*(self.fields or ()), *self.list_display]
        return is_shown and super().lookup_allowed(lookup, value, request)
