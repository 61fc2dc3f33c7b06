from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from sudoku.models import DailySetting


@admin.register(DailySetting)
class DailySettingAdmin(admin.ModelAdmin[DailySetting]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
