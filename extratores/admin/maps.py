import json
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from extratores import bounds
from extratores.admin import importing
from extratores.models import Map
from extratores.rules.terrain import MAX_METAL, Patch
from extratores.serializers.maps import ReliefSerializer
from extratores.services import deposits, maps
from extratores.services.refusals import MapInUse
from site_config.accounts.admin_records import PlayersRecords
from site_config.accounts.guests import absent_guests
from site_config.admin_site.confirming import confirmed
from site_config.lib.admin_fields import WholeNumberField

# The preview reads these from the inputs.
_MAXIMA = {"width": bounds.MAP_SIDE, "height": bounds.MAP_SIDE, "surface_metal": MAX_METAL}


class MapForm(forms.ModelForm[Map]):
    # One field, since a formset would pass Django's limit of 1,000 at about 140 deposits.
    deposits = forms.CharField(
        label=_("Deposits"),
        required=False,
        widget=forms.Textarea({"spellcheck": "false"}),
        help_text=_("Where two deposits overlap, the later one stands."),
    )

    class Meta:
        model = Map
        fields = ["name", "width", "height", "surface_metal"]
        field_classes = {"width": WholeNumberField, "height": WholeNumberField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, most in _MAXIMA.items():
            if name in self.fields:
                self.fields[name].widget.attrs["max"] = most
        self.stored = [] if self.instance._state.adding else self.instance.patches()
        rows = [deposit._asdict() for deposit in self.stored]
        self.initial["deposits"] = json.dumps(rows, separators=(",", ":"))

    def ground(self) -> dict[str, Any]:
        """What the preview draws that the form cannot change."""
        map_ = self.instance
        return {
            "starts": [start._asdict() for start in map_.start_positions],
            "relief": ReliefSerializer(map_).data if map_.has_relief else None,
        }

    def clean_deposits(self) -> list[Patch]:
        if "deposits" not in self.data:
            return self.stored
        try:
            rows = json.loads(self.cleaned_data["deposits"].removeprefix("\ufeff") or "[]")
        except json.JSONDecodeError as error:
            message = gettext(
                "The deposits are not valid JSON: see line %(line)d, column %(column)d."
            )
            place = {"line": error.lineno, "column": error.colno}
            raise forms.ValidationError(message % place) from error
        except (ValueError, RecursionError):
            rows = None
        return deposits.parse(rows)

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        width, height = self.cleaned_data["width"], self.cleaned_data["height"]
        deposits.check_on_map(self.cleaned_data["deposits"], width, height)
        try:
            # The admin validates and saves in one transaction, so the hold lasts until the save.
            maps.hold_for_edit(map_id=self.instance.pk, width=width, height=height)
        except MapInUse as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class VisibilityFilter(admin.SimpleListFilter):
    title = _("visibility")
    parameter_name = "visibility"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("public", gettext("Public maps")), ("private", gettext("Players’ maps"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Map]) -> QuerySet[Map]:
        if not self.value():
            return queryset
        keep = queryset.filter if self.value() == "public" else queryset.exclude
        return keep(owner=None, guest=None)


@admin.register(Map)
class MapAdmin(PlayersRecords):
    player_lookup = "owner"
    form = MapForm
    change_form_template = "extratores/admin_map.html"
    change_list_template = "extratores/admin_maps.html"
    list_display = ["name", "width", "height", "surface_metal", "deposit_count", "public", "owner"]
    list_filter = [VisibilityFilter, "surface_metal"]
    list_select_related = ["owner"]
    search_fields = ["name", "owner__username"]
    search_help_text = _("Search by name or username.")
    ordering = ["created_at"]
    actions = ["publish"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Map]:
        found: QuerySet[Map] = super().get_queryset(request).exclude(guest__in=absent_guests())
        if not self.has_private_permission(request):
            found = found.filter(owner=None, guest=None)
        counted: QuerySet[Map] = found.annotate(deposit_count=Count("deposits"))
        return counted

    def has_private_permission(self, request: HttpRequest) -> bool:
        """Whether players' own maps are open to this member of staff."""
        return request.user.is_superuser

    def get_list_display(self, request: HttpRequest) -> Any:
        hidden = [] if self.has_private_permission(request) else ["public", "owner"]
        return [column for column in self.list_display if column not in hidden]

    def get_list_filter(self, request: HttpRequest) -> Any:
        return self.list_filter if self.has_private_permission(request) else ["surface_metal"]

    def get_urls(self) -> list[URLPattern]:
        page = path("import/", importing.view_for(self), name="extratores_map_import")
        return [page, *super().get_urls()]

    def get_readonly_fields(self, request: HttpRequest, obj: Map | None = None) -> Any:
        shown = {"sea_level": obj and obj.has_relief, "start_list": obj and obj.starts}
        return [field for field, is_set in shown.items() if is_set]

    def get_fields(self, request: HttpRequest, obj: Map | None = None) -> Any:
        is_viewing = obj and not self.has_change_permission(request, obj)
        last = "deposit_count" if is_viewing else "deposits"
        return [*MapForm.Meta.fields, *self.get_readonly_fields(request, obj), last]

    @admin.display(description=_("start positions"))
    def start_list(self, map_: Map) -> str:
        return "\n".join(f"{number}: ({x}, {y})" for number, x, y in map_.start_positions)

    @admin.display(description=_("deposits"), ordering="deposit_count")
    def deposit_count(self, map_: Any) -> int:
        return int(map_.deposit_count)

    @admin.display(description=_("public"), boolean=True)
    def public(self, map_: Map) -> bool:
        return map_.is_public

    @admin.action(description=_("Make public, for good"), permissions=["private"])
    @confirmed(
        _("Everyone will see these maps, and their makers will no longer own them."),
        lambda map_: f"{map_} ({map_.owner or map_.guest or gettext('public')})",
    )
    def publish(self, request: HttpRequest, queryset: QuerySet[Map]) -> None:
        for map_ in queryset:
            with transaction.atomic():
                private = Map.objects.filter(pk=map_.pk).exclude(owner=None, guest=None)
                if private.update(owner=None, guest=None):
                    self.log_change(request, map_, gettext("Made it public."))
        self.message_user(request, gettext("Everyone can now plan on the chosen maps."))

    def save_model(self, request: HttpRequest, obj: Map, form: Any, change: bool) -> None:
        wanted = form.cleaned_data["deposits"]
        maps.store(obj, None if wanted == form.stored else wanted)
