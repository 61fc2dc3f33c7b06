from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from site_config.accounts.owners import Owner
from site_config.clubs.models import Club
from sudoku.models import DifficultyPreset, Game
from sudoku.models.challenges import DEFAULT_HOURS, MAX_HOURS, MAX_NAME_LENGTH, MAX_TITLE_LENGTH
from sudoku.services.challenges.hosting import Settings


def _durations() -> list[tuple[int, str]]:
    def words(hours: int) -> str:
        if days := hours // 24:
            return ngettext("%(count)d day", "%(count)d days", days) % {"count": days}
        return ngettext("%(count)d hour", "%(count)d hours", hours) % {"count": hours}

    return [(hours, words(hours)) for hours in (1, 6, 24, DEFAULT_HOURS, 7 * 24, MAX_HOURS)]


class ChallengeForm(forms.Form):
    """It has only the fields that apply to this owner, and to a solved game if there is one."""

    preset = forms.ModelChoiceField(
        DifficultyPreset.objects.offered(),
        to_field_name="slug",
        empty_label=None,
        label=_("Difficulty"),
    )
    name = forms.CharField(
        label=_("Your name"),
        required=False,
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "given-name"}),
    )
    title = forms.CharField(
        label=_("Title (optional)"), required=False, max_length=MAX_TITLE_LENGTH
    )
    club = forms.ModelChoiceField(
        Club.objects.none(),
        required=False,
        label=_("Who can enter"),
        empty_label=_("Anyone with the link"),
        error_messages={"invalid_choice": _("You are not in that club. Sign in, or choose again.")},
    )
    hours = forms.TypedChoiceField(
        choices=_durations, coerce=int, initial=DEFAULT_HOURS, label=_("Closes in")
    )
    live = forms.BooleanField(required=False, label=_("Live race: everyone starts together"))

    def __init__(
        self, data: QueryDict | None, *, owner: Owner, game: Game | None, **options: Any
    ) -> None:
        super().__init__(data, label_suffix="", **options)
        offered = Club.objects.owned_by if game else Club.objects.visible_to
        clubs = offered(owner.player).order_by("name")
        self.fields["club"].queryset = clubs  # type: ignore[attr-defined]
        # A club that was sent must be refused, not dropped: the challenge would turn public.
        if not (self.data.get("club") or clubs.exists()):
            del self.fields["club"]
        if owner.player:
            del self.fields["name"]
        if game:
            del self.fields["preset"], self.fields["live"]

    @property
    def settings(self) -> Settings:
        chosen = dict(self.cleaned_data)
        chosen.pop("preset", None)
        club = chosen.pop("club", None)
        return Settings(**chosen, club=club.pk if club else None)
