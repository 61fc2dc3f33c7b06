from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from extratores.models import Commander, ExtractorType
from site_config.lib import admin_fields


@admin.register(ExtractorType)
class ExtractorTypeAdmin(admin.ModelAdmin[ExtractorType]):
    list_display = ["name", "slug", "size", "rate", "energy", "metal_cost"]
    list_filter = ["size"]
    search_fields = ["name", "slug"]
    search_help_text = _("Search by name or unit code.")
    formfield_overrides = admin_fields.OVERRIDES
    fieldsets = [
        (None, {"fields": ["name", "slug", "size", "rate", "energy", "metal_cost", "dish_factor"]}),
        (_("In an opening"), {"fields": ["energy_cost", "build_time"]}),
        (
            _("On maps with heights"),
            {"fields": ["min_water_depth", "max_water_depth", "max_slope"]},
        ),
    ]


@admin.register(Commander)
class CommanderAdmin(admin.ModelAdmin[Commander]):
    """There is one for each side, always."""

    list_display = ["side", "speed", "metal", "energy"]
    formfield_overrides = admin_fields.OVERRIDES
    fieldsets = [
        (None, {"fields": ["speed", "reach", "work_rate", "metal", "energy"]}),
        (_("On maps with heights"), {"fields": ["max_slope", "max_water_depth"]}),
        (
            _("Solar collector"),
            {
                "fields": [
                    "solar_metal_cost",
                    "solar_energy_cost",
                    "solar_build_time",
                    "solar_energy",
                ]
            },
        ),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Commander | None = None) -> bool:
        return False
