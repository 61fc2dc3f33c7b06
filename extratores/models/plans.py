from decimal import Decimal
from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from extratores import bounds
from extratores.models.maps import Map
from extratores.models.types import ExtractorType
from extratores.rules import income as income_rules
from site_config.accounts.owners import Owned


class Plan(Owned):
    class Controller(models.TextChoices):
        HUMAN = "human", _("Human")
        EASY = "easy", _("Computer, Easy")
        MEDIUM = "medium", _("Computer, Medium")
        HARD = "hard", _("Computer, Hard")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    # RESTRICT, unlike PROTECT, lets an account go with both its maps and its plans.
    map = models.ForeignKey(Map, models.RESTRICT, related_name="plans", verbose_name=_("map"))
    name = models.CharField(_("name"), max_length=bounds.NAME_LENGTH)
    controller = models.CharField(
        _("played by"), max_length=6, choices=Controller, default=Controller.HUMAN
    )
    # Kept as it is, since its owner reads the link again.
    share_token = models.CharField(
        max_length=32, null=True, blank=True, unique=True, editable=False
    )
    created_at = models.DateTimeField(pgettext_lazy("plan", "created"), auto_now_add=True)

    class Meta(Owned.Meta):
        verbose_name = _("plan")
        verbose_name_plural = _("plans")
        ordering = ["-created_at", "-pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def factor(self) -> Decimal:
        return income_rules.FACTORS[self.controller]

    @property
    def income(self) -> Decimal:
        return self.factor * sum(placement.income for placement in self.placements.all())

    @property
    def energy(self) -> int:
        return sum(placement.energy for placement in self.placements.all())


class Placement(models.Model):
    """It keeps the figures of the moment when it was placed, whatever is edited later."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    plan = models.ForeignKey(Plan, models.CASCADE, related_name="placements")
    order = models.PositiveIntegerField()
    type = models.ForeignKey(ExtractorType, models.PROTECT)
    x = models.PositiveSmallIntegerField()
    y = models.PositiveSmallIntegerField()
    size = models.PositiveSmallIntegerField()
    sum = models.PositiveIntegerField()
    # SQLite keeps 15 digits exactly.
    income = models.DecimalField(max_digits=13, decimal_places=6)
    energy = models.PositiveIntegerField()
    metal_cost = models.PositiveIntegerField()

    class Meta:
        verbose_name = _("placed extractor")
        verbose_name_plural = _("placed extractors")
        ordering = ["order"]
        constraints = [
            models.UniqueConstraint(name="placements_take_turns", fields=["plan", "order"]),
            models.UniqueConstraint(name="one_placement_per_spot", fields=["plan", "x", "y"]),
        ]

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    @property
    def payback_seconds(self) -> int:
        """At the plan's pace, so the computer's takes longer."""
        return income_rules.payback_seconds(self.metal_cost, self.income * self.plan.factor)
