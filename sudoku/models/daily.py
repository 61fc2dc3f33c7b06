from django.db import models
from django.utils.translation import gettext_lazy as _

from sudoku.models.presets import DifficultyPreset
from sudoku.models.puzzles import Puzzle


class Daily(models.Model):
    """The puzzle of one day, in the site's time zone."""

    date = models.DateField(primary_key=True)
    preset = models.ForeignKey(DifficultyPreset, models.PROTECT, verbose_name=_("difficulty"))
    puzzle = models.OneToOneField(Puzzle, models.PROTECT, verbose_name=_("puzzle"))

    class Meta:
        verbose_name = _("daily puzzle")
        verbose_name_plural = _("daily puzzles")

    def __str__(self) -> str:
        return self.date.isoformat()


class DailySetting(models.Model):
    """The one row in which staff choose the daily puzzle's preset."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    preset = models.ForeignKey(
        DifficultyPreset,
        models.SET_NULL,
        null=True,
        limit_choices_to={"is_retired": False},
        verbose_name=_("difficulty"),
        help_text=_("A day whose puzzle has already been made keeps it."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("difficulty of the daily puzzle")
        constraints = [
            models.CheckConstraint(name="sudoku_one_daily_setting", condition=models.Q(id=1))
        ]

    def __str__(self) -> str:
        return str(self.preset or self._meta.verbose_name)
