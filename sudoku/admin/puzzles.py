from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from site_config.lib.read_only_admin import ReadOnlyAdmin
from sudoku.models import Puzzle


@admin.register(Puzzle)
class PuzzleAdmin(ReadOnlyAdmin):
    """Without the grids: staff play too, and could prepare the puzzles that are waiting."""

    fields = list_display = ("id", "rating", "given_count", "origin", "in_pool", "created_at")
    list_filter = ["in_pool", "origin"]
    search_fields = ["id__exact"]
    search_help_text = _("Search by number.")

    @admin.display(description=_("rating"), ordering="rating_tenths")
    def rating(self, puzzle: Puzzle) -> str:
        return puzzle.shown_rating
