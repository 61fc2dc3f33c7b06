from collections.abc import Callable

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from site_config.accounts.admin_records import PlayersRecords
from site_config.admin_site.confirming import confirmed
from site_config.lib.read_only_admin import ReadOnlyAdmin
from sudoku.models import Game
from sudoku.rules import timeline
from sudoku.services import review

_SUMMARY = (
    # What a review turns on comes first: a laptop's screen cuts off the last columns.
    *["player", "preset", "ranking", "seconds", "at_once", "timeline_chart", "score"],
    *["status", "created_at", "paused_seconds", "hint_cost"],
)


@admin.register(Game)
class GameAdmin(PlayersRecords, ReadOnlyAdmin):
    list_display = _SUMMARY
    list_display_links = ["player", "preset"]
    fields = [
        *_SUMMARY,
        *["ended_at", "puzzle", "daily", "base_points", "par_seconds", "min_seconds"],
        *["errors_cost", "missing_cost", "step_cost"],
    ]
    list_filter = ["ranking", "status", "preset"]
    list_select_related = ["player", "preset"]
    search_fields = ["player__username"]
    search_help_text = _("Search by username.")
    ordering = ["-created_at"]
    actions = ["approve", "void"]

    @admin.display(description=_("seconds played"), ordering="time_played")
    def seconds(self, game: Game) -> int:
        return game.seconds

    @admin.display(description=_("seconds paused"), ordering="time_paused")
    def paused_seconds(self, game: Game) -> int:
        return game.paused_seconds

    @admin.display(
        description=_("arrived at once"), ordering=Coalesce("percent_at_once", 0), empty_value="—"
    )
    def at_once(self, game: Game) -> str | None:
        return None if game.percent_at_once is None else f"{game.percent_at_once}%"

    @admin.display(description=_("timeline"), empty_value="—")
    def timeline_chart(self, game: Game) -> str | None:
        """The cells filled, over the game's time. It leads to the replay."""
        if not (game.is_over and game.timeline):
            return None
        points = timeline.progress(game.arrivals)
        duration, most = max(game.tenths, 1), max(1, *(filled for _tenths, filled in points))
        steps = (f"H{100 * tenths // duration}V{30 - 30 * n // most}" for tenths, n in points)
        return format_html(
            '<a href="{}"><svg role="img" aria-label="{}" width="104" height="34" '
            'viewBox="-2 -2 104 34"><path d="M0 30{}H100" fill="none" stroke="currentColor" '
            'stroke-width="2"/></svg></a>',
            reverse("sudoku:replay", args=[game.pk]),
            _("Watch the replay"),
            "".join(steps),
        )

    def has_review_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("sudoku.change_game")

    @admin.action(description=_("Approve the selected held scores"), permissions=["review"])
    def approve(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._review(
            request,
            games,
            review.approve,
            _("Approved the score."),
            _("Only a held score can be approved."),
        )

    @admin.action(description=_("Void the selected scores"), permissions=["review"])
    @confirmed(
        _("These scores will leave the leaderboards. This cannot be undone."),
        lambda game: f"{game.player or '—'} · {game.preset or '—'} · {game.score or 0} · {game}",
    )
    def void(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        self._review(
            request,
            games,
            review.void,
            _("Voided the score."),
            _("Only a ranked or held score can be voided."),
        )

    def _review(
        self,
        request: HttpRequest,
        games: QuerySet[Game],
        decide: Callable[[Game], bool],
        note: object,
        why_skipped: object,
    ) -> None:
        changed = []
        for game in games:
            with transaction.atomic():
                if decide(game):
                    changed.append(game)
                    self.log_change(request, game, str(note))
        if changed:
            done = _("Scores changed: %(count)d. The leaderboards have followed.")
            self.message_user(request, done % {"count": len(changed)}, messages.SUCCESS)
        if skipped := len(games) - len(changed):
            left = _("Games left as they were: %(count)d.") % {"count": skipped}
            self.message_user(request, f"{left} {why_skipped}", messages.WARNING)
