from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from site_config.lib import admin_fields
from site_config.refusals import Throttled
from sudoku.models import DifficultyPreset, Puzzle
from sudoku.rules.grader import RATINGS
from sudoku.services import pool

_RATINGS = ("min_rating", "max_rating")
_RANGE = (*_RATINGS, "min_givens")
_EXAMPLE = "sudoku.example_puzzle"
_IS_BUSY = "sudoku.search_is_busy"

RangeForm = forms.modelform_factory(DifficultyPreset, fields=_RANGE, localized_fields=_RATINGS)


class PresetForm(forms.ModelForm[DifficultyPreset]):
    # What the search found for the submitted range.
    example: Puzzle | None = None
    was_too_busy = False

    def clean(self) -> dict[str, Any] | None:
        searched = RangeForm(self.data)
        if self.example is None and searched.is_valid() and set(_RANGE) & set(self.changed_data):
            if self.was_too_busy:
                raise forms.ValidationError(
                    _("The server is too busy to search this range. Save again in a few seconds.")
                )
            raise forms.ValidationError(_why_no_puzzle(searched.instance))
        return super().clean()


def _why_no_puzzle(preset: DifficultyPreset) -> str:
    difficulty = preset.difficulty
    if any(difficulty.min_rating <= rating <= difficulty.max_rating for rating in RATINGS):
        return str(
            _(
                "No puzzle in this range, with this many givens, turned up in a search. "
                "Widen the range or lower the minimum givens."
            )
        )
    known = "; ".join(number_format(rating / 10, 1) for rating in sorted(RATINGS))
    reason = _("No puzzle can have a rating in this range. The ratings are: %(ratings)s.")
    return reason % {"ratings": known}


@admin.register(DifficultyPreset)
class PresetAdmin(admin.ModelAdmin[DifficultyPreset]):
    form = PresetForm
    formfield_overrides = admin_fields.OVERRIDES
    list_display = ["name", "ratings", "base_points", "stock", "position", "is_retired"]
    list_editable = ["position", "is_retired"]
    list_filter = ["is_retired"]
    search_fields = ["name", "slug"]
    search_help_text = _("Search by name or slug.")
    fieldsets = [
        (None, {"fields": ["name", "slug", "position", "is_retired"]}),
        (_("Puzzles"), {"fields": _RANGE}),
        (
            _("Scoring"),
            {
                "fields": ["base_points", "par_seconds", "min_seconds"],
                "description": _("Changes apply to new games only."),
            },
        ),
        (
            _("Hints"),
            {
                "fields": ["errors_cost", "missing_cost", "step_cost"],
                "description": _("In points, for each use. They do not follow the base."),
            },
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[DifficultyPreset]:
        return pool.with_stock(super().get_queryset(request))

    @admin.display(description=_("rating"), ordering="min_rating")
    def ratings(self, preset: DifficultyPreset) -> str:
        return f"{number_format(preset.min_rating)}–{number_format(preset.max_rating)}"

    @admin.display(description=_("in the pool"))
    def stock(self, preset: Any) -> int:
        return int(preset.in_pool)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["slug"] if obj else []

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        # Django validates the form inside a transaction, where a search would block every player.
        may_save = self.has_change_permission if object_id else self.has_add_permission
        if request.method == "POST" and may_save(request):
            stored = self.get_object(request, object_id) if object_id else None
            # The range that will be saved, which may hold someone else's newer edit.
            merged = self.get_form(request, stored)(request.POST, instance=stored).data
            wanted = RangeForm(merged)
            if wanted.is_valid():
                try:
                    request.META[_EXAMPLE] = pool.find_example(wanted.instance.difficulty)
                except Throttled:
                    request.META[_IS_BUSY] = True
        return super().changeform_view(request, object_id, *args, **kwargs)

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, *args, **kwargs)  # a new class for each request
        form.example = request.META.get(_EXAMPLE)
        form.was_too_busy = _IS_BUSY in request.META
        return form

    def save_model(
        self, request: HttpRequest, obj: DifficultyPreset, form: Any, change: bool
    ) -> None:
        super().save_model(request, obj, form, change)
        # Kept, so that even a rare range always has a puzzle to shuffle.
        if (example := request.META.get(_EXAMPLE)) and example.pk is None:
            pool.add(example)
