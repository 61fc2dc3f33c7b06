from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from extratores.models import ExtractorType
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
        (
            _("On maps with heights"),
            {"fields": ["min_water_depth", "max_water_depth", "max_slope"]},
        ),
    ]
