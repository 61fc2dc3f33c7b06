from datetime import date, timedelta

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

_ALWAYS = date(2000, 1, 1)


class Period(models.TextChoices):
    DAY = "day", _("Day")
    WEEK = "week", _("Week")
    ALL = "all", _("All time")

    def first_day(self, day: date) -> date:
        """The date that names the period of this kind which holds `day`."""
        match self:
            case Period.DAY:
                return day
            case Period.WEEK:
                return day - timedelta(days=day.weekday())
            case Period.ALL:
                return _ALWAYS


class Players(models.TextChoices):
    """Whom a table ranks. Declared bots are only ever ranked among themselves."""

    ALL = "all", pgettext_lazy("players", "Everyone")
    PEOPLE = "people", pgettext_lazy("players", "Without API")
    BOTS = "bots", pgettext_lazy("players", "Bots")


class Standing(models.Model):
    """A player's score on one board in one period. It can always be rebuilt from the results."""

    board = models.CharField(max_length=80)
    period = models.CharField(max_length=4, choices=Period)
    first_day = models.DateField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    score = models.BigIntegerField()
    reached_at = models.DateTimeField()
    # The player is not banned, opted out or a bot. Copied here so that ranks come from one index.
    is_listed = models.BooleanField(default=True)

    class Meta:
        verbose_name = _("standing")
        verbose_name_plural = _("standings")
        constraints = [
            models.UniqueConstraint(
                fields=["player", "board", "period", "first_day"], name="one_standing_per_player"
            )
        ]
        indexes = [
            models.Index(
                fields=["board", "period", "first_day", "-score", "reached_at", "player"],
                condition=models.Q(is_listed=True),
                name="listed_standings_in_order",
            )
        ]

    def __str__(self) -> str:
        return f"{self.board}, {self.period} {self.first_day}: {self.score}"
