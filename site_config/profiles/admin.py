from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import floatformat
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, pgettext_lazy

from site_config.admin_site import overview
from site_config.admin_site.confirming import confirmed
from site_config.games import StatusLine
from site_config.lib.read_only_admin import ReadOnlyAdmin
from site_config.profiles import services
from site_config.profiles.addresses import profile_url
from site_config.profiles.models import Report

_COLUMNS = ("username", "about", "note", "reporter", "created_at", "closed_at", "links")


class StateFilter(admin.SimpleListFilter):
    title = _("status")
    parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [
            ("waiting", pgettext_lazy("report", "Waiting")),
            ("closed", pgettext_lazy("report", "Closed")),
        ]

    def queryset(self, request: HttpRequest, reports: QuerySet[Report]) -> QuerySet[Report]:
        return (
            reports.filter(closed_at__isnull=self.value() == "waiting") if self.value() else reports
        )


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    list_display = _COLUMNS
    fields = ["player", *_COLUMNS]
    list_filter = [StateFilter]
    list_select_related = ["player", "reporter"]
    search_fields = ["username", "player__username", "reporter__username"]
    search_help_text = _("Search by username.")
    ordering = ["-created_at"]
    actions = ["close"]

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        return lookup == StateFilter.parameter_name or super().lookup_allowed(
            lookup, value, request
        )

    @admin.display(description=pgettext_lazy("report", "about"), ordering="board")
    def about(self, report: Report) -> str:
        if report.score is None:
            return str(_("The name"))
        return f"{report.board}: {floatformat(report.score, '-3g')}"

    @admin.display(description=pgettext_lazy("report", "see"))
    def links(self, report: Report) -> str:
        account = reverse("admin:accounts_player_change", args=[report.player_id])
        link = format_html('<a href="{}">{}</a>', account, pgettext_lazy("report", "account"))
        if not report.player.is_public:
            return link
        address, label = profile_url(report.player.username), pgettext_lazy("report", "profile")
        return format_html('{} · <a href="{}">{}</a>', link, address, label)

    def has_close_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("profiles.change_report")

    @admin.action(description=_("Close the selected reports"), permissions=["close"])
    @confirmed(_("This cannot be undone."), lambda report: report.username)
    def close(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        waiting = list(reports.filter(closed_at=None))
        Report.objects.filter(pk__in=[each.pk for each in waiting]).update(closed_at=timezone.now())
        for report in waiting:
            self.log_change(request, report, [{"changed": {"fields": ["closed_at"]}}])
        self.message_user(request, _("Reports closed: %(count)d.") % {"count": len(waiting)})


@overview.register
def _waiting_reports() -> Iterator[StatusLine]:
    count = services.waiting_reports().count()
    waiting = ngettext("%(count)d report awaits review.", "%(count)d reports await review.", count)
    yield StatusLine(
        text=waiting % {"count": count} if count else str(_("No report awaits review.")),
        needs_attention=count > 0,
        url=f"{reverse('admin:profiles_report_changelist')}?state=waiting" if count else "",
        permission="profiles.change_report",
    )
