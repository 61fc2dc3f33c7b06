from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from site_config.clubs import services
from site_config.clubs.models import Club, Membership


class ClubForm(forms.ModelForm[Club]):
    hand_over_to = forms.ModelChoiceField(
        Membership.objects.none(),
        label=_("Hand it over to"),
        required=False,
        help_text=_("For a club whose owner is banned or out of reach."),
    )

    class Meta:
        help_texts = {"name": _("Seen only by members, and by whoever has the invitation.")}

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        heirs: Any = self.fields["hand_over_to"]
        heirs.queryset = Membership.objects.shown().filter(club=self.instance, is_owner=False)


@admin.register(Club)
class ClubAdmin(admin.ModelAdmin[Club]):
    """The invitation is not shown: it would let staff in unasked."""

    form = ClubForm
    list_display = ["name", "owner_name", "size", "created_at", "last_seen"]
    readonly_fields = ["owner_name", "member_names", "created_at", "last_seen"]
    list_filter = ["created_at", "last_seen"]
    search_fields = ["name", "memberships__player__username"]
    search_help_text = _("Search by the club’s name or a member’s.")
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        owners = Membership.objects.filter(club=OuterRef("pk"), is_owner=True)
        owner_name = Subquery(owners.values("player__username"))
        return Club.objects.with_size().annotate(owner_name=owner_name)

    def get_fields(self, request: HttpRequest, obj: Club | None = None) -> Any:
        may_change = self.has_change_permission(request, obj)
        return ["name", *self.readonly_fields, *(["hand_over_to"] if may_change else [])]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        return not lookup.startswith("invite") and super().lookup_allowed(lookup, value, request)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A club's challenges go with it, though their own screen may delete none."""
        rows, counts, _barred, protected = super().get_deleted_objects(objs, request)
        return rows, counts, set(), protected

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        obj.save(update_fields=["name"])
        if heir := form.cleaned_data["hand_over_to"]:
            services.appoint(heir)

    @admin.display(description=_("owner"), ordering="owner_name")
    def owner_name(self, club: Any) -> Any:
        return club.owner_name

    @admin.display(description=_("members"), ordering="size")
    def size(self, club: Any) -> Any:
        return club.size

    @admin.display(description=_("members"))
    def member_names(self, club: Club) -> str:
        return ", ".join(map(str, club.members))
