"""Sudoku's lines on the admin's first page."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from site_config.games import StatusLine
from sudoku.models import DifficultyPreset, Game
from sudoku.services import pool

# Guests alone can bring a pool down to the players' reserve, so that much is no alarm.
_LOW_STOCK = pool.RESERVED_FOR_PLAYERS // 3


def status_lines() -> list[StatusLine]:
    return [_held_scores(), _pool()]


def _held_scores() -> StatusLine:
    count = Game.objects.filter(ranking=Game.Ranking.HELD, player__closed_at=None).count()
    waiting = ngettext(
        "%(count)d held Sudoku score awaits review.",
        "%(count)d held Sudoku scores await review.",
        count,
    )
    held = f"{reverse('admin:sudoku_game_changelist')}?ranking__exact={Game.Ranking.HELD}"
    return StatusLine(
        text=waiting % {"count": count} if count else _("No Sudoku score awaits review."),
        needs_attention=count > 0,
        url=held if count else "",
        permission="sudoku.change_game",
    )


def _pool() -> StatusLine:
    low = ", ".join(
        f"{preset} ({preset.in_pool})"
        for preset in pool.with_stock(DifficultyPreset.objects.offered())
        if preset.in_pool < _LOW_STOCK
    )
    running_out = _("Few Sudoku puzzles are ready, so new games may be slow to start: %(presets)s.")
    stocked = _("Every Sudoku difficulty has puzzles ready.")
    return StatusLine(
        text=running_out % {"presets": low} if low else stocked,
        needs_attention=bool(low),
        url=reverse("admin:sudoku_difficultypreset_changelist") if low else "",
        permission="sudoku.change_difficultypreset",
    )
