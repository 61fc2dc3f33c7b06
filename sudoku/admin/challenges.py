from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from site_config.admin_site.confirming import confirmed
from site_config.lib.read_only_admin import ReadOnlyAdmin
from sudoku.models import Challenge, Entry
from sudoku.services.challenges import moderation


@admin.register(Challenge)
class ChallengeAdmin(ReadOnlyAdmin):
    """It leaves out the puzzle, since staff may be entrants too."""

    list_display = [
        "__str__",
        "host_player",
        "preset",
        "is_live",
        "status",
        "entrants",
        "closes_at",
    ]
    fields = [
        *["title", "host_player", "club", "preset", "is_live", "status", "entrants"],
        *["created_at", "starts_at", "closes_at"],
    ]
    list_filter = ["is_live", "preset"]
    search_fields = ["title", "host_player__username", "host_guest_name", "=id"]
    search_help_text = _("Search by title, by host, or by the id in its link.")
    ordering = ["-created_at"]
    actions = ["close", "erase_texts"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Challenge]:
        listed = Count("entries", filter=Q(entries__is_removed=False))
        return Challenge.objects.select_related("host_player", "preset").annotate(listed=listed)

    @admin.display(description=_("status"))
    def status(self, challenge: Challenge) -> str:
        return str(challenge.status.label)

    @admin.display(description=_("challenge entries"), ordering="listed")
    def entrants(self, challenge: Any) -> str:
        url = reverse("admin:sudoku_entry_changelist", query={"challenge__id__exact": challenge.pk})
        return format_html('<a href="{}">{}</a>', url, challenge.listed)

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("sudoku.change_challenge")

    @admin.action(description=_("Close the selected challenges"), permissions=["moderate"])
    @confirmed(_("This cannot be undone."), str)
    def close(self, request: HttpRequest, challenges: QuerySet[Challenge]) -> None:
        for challenge in challenges:
            moderation.close(challenge)
        _report(self, request, challenges, "closes_at")

    @admin.action(
        description=_("Erase the title and a guest host’s name"), permissions=["moderate"]
    )
    @confirmed(_("This cannot be undone."), str)
    def erase_texts(self, request: HttpRequest, challenges: QuerySet[Challenge]) -> None:
        for challenge in challenges:
            moderation.erase_texts(challenge)
        _report(self, request, challenges, "title")


@admin.register(Entry)
class EntryAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "challenge", "status", "score", "seconds", "is_removed", "joined_at"]
    fields = [
        *["challenge", "player", "guest_name", "joined_at", "is_removed"],
        *["status", "filled", "seconds", "hint_cost", "score"],
    ]
    list_filter = ["status", "is_removed"]
    list_select_related = ["player", "challenge__host_player"]
    search_fields = ["player__username", "guest_name"]
    search_help_text = _("Search by name.")
    ordering = ["-joined_at"]
    actions = ["remove"]

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("sudoku.change_entry")

    @admin.action(description=_("Remove the selected entries"), permissions=["moderate"])
    @confirmed(_("This cannot be undone."), str)
    def remove(self, request: HttpRequest, entries: QuerySet[Entry]) -> None:
        for entry in entries:
            moderation.remove(entry)
        _report(self, request, entries, "is_removed")


def _report(page: ReadOnlyAdmin, request: HttpRequest, rows: QuerySet[Any], field: str) -> None:
    for row in rows:
        page.log_change(request, row, [{"changed": {"fields": [field]}}])
    page.message_user(request, _("Changed: %(count)d.") % {"count": len(rows)}, messages.SUCCESS)
