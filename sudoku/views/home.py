"""The daily puzzle on the site's home page."""

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from site_config.accounts.models import Player
from site_config.games import Challenge
from sudoku.models import Game
from sudoku.services import daily


def daily_challenge(player: Player | None) -> Challenge | None:
    today = daily.today_for(player)
    if not today.preset_name:
        return None
    facts = [date_format(today.date, "MONTH_DAY_FORMAT"), today.preset_name]
    if days := today.streak:
        streak = ngettext("%(days)s day in a row", "%(days)s days in a row", days)
        facts.append(streak % {"days": days})
    url = reverse("sudoku:index") + (f"?game={today.game_id}" if today.game_id else "?daily")
    return Challenge(
        title=f"Sudoku · {_('Daily puzzle')}",
        facts=facts,
        call_to_play=_call_to_play(today.status) if player else _("Sign in to play today’s"),
        url=url if player else reverse("account_login", query={"next": url}),
    )


def _call_to_play(status: str | None) -> str:
    if status == Game.Status.SOLVED:
        return _("Solved today: see the result")
    if status == Game.Status.ABANDONED:
        return _("Given up: a new one comes at midnight")
    return _("Continue today’s") if status else _("Play today’s")
