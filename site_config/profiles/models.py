from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


class Report(models.Model):
    """A player's complaint to the staff, about another's name or score."""

    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="reports_made",
        verbose_name=_("reported by"),
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("player")
    )
    # The name and the score as they were when reported.
    username = models.CharField(_("name at the time"), max_length=150)
    score = models.DecimalField(max_digits=24, decimal_places=3, null=True)
    # A board's slug. Empty when the report is about the name.
    board = models.CharField(max_length=80, blank=True)
    note = models.TextField(pgettext_lazy("report", "note"), max_length=500, blank=True)
    created_at = models.DateTimeField(_("reported at"), default=timezone.now)
    closed_at = models.DateTimeField(pgettext_lazy("report", "closed at"), null=True)

    class Meta:
        verbose_name = pgettext_lazy("complaint", "report")
        verbose_name_plural = pgettext_lazy("complaint", "reports")
        constraints = [
            models.UniqueConstraint(
                fields=["reporter", "player", "board"],
                condition=models.Q(closed_at=None),
                name="one_open_report",
            )
        ]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"
