from decimal import Decimal
from typing import Any, Self
from uuid import uuid4

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from extratores import bounds, names
from extratores.rules import income as income_rules
from extratores.rules.terrain import MAX_METAL, Footprint, Patch
from site_config.accounts.models import Player
from site_config.accounts.owners import Owned, Owner


def _between(least: int | Decimal, most: int) -> list[Any]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class ExtractorType(models.Model):
    slug = models.SlugField(
        _("unit code"), unique=True, help_text=_("Its name in the API, such as armmex.")
    )
    name = models.CharField(_("name"), max_length=bounds.NAME_LENGTH)
    size = models.PositiveSmallIntegerField(
        _("footprint"),
        validators=_between(1, bounds.FOOTPRINT_SIDE),
        help_text=_("The side of its square, in cells."),
    )
    rate = models.DecimalField(
        _("extraction rate"),
        max_digits=9,
        decimal_places=6,
        validators=_between(Decimal("0.000001"), 100),
        help_text=_("Metal per second for each point of the sum. Placed extractors keep theirs."),
    )
    energy = models.PositiveIntegerField(_("energy per second"), validators=_between(0, 10**6))
    metal_cost = models.PositiveIntegerField(_("metal cost"), validators=_between(0, 10**6))
    min_water_depth = models.PositiveSmallIntegerField(
        _("least water depth"), null=True, blank=True, help_text=_("Empty for no limit.")
    )
    max_water_depth = models.PositiveSmallIntegerField(
        _("greatest water depth"), null=True, blank=True, help_text=_("Empty for no limit.")
    )
    max_slope = models.PositiveSmallIntegerField(
        _("greatest slope"), null=True, blank=True, help_text=_("Empty for no limit.")
    )
    dish_factor = models.PositiveSmallIntegerField(
        _("dish factor"),
        default=45,
        help_text=_("The dish makes sum × factor ÷ 65,536 turns a second."),
    )

    class Meta:
        verbose_name = _("extractor type")
        verbose_name_plural = _("extractor types")
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                name="extractor_type_yields_metal", condition=models.Q(rate__gt=0, size__gt=0)
            ),
            models.CheckConstraint(
                name="extractor_type_depths_in_order",
                condition=models.Q(min_water_depth__lte=models.F("max_water_depth")),
                violation_error_message=_("The least depth cannot be more than the greatest."),
            ),
        ]

    def __str__(self) -> str:
        return names.shown(self.name)


class MapQuerySet(models.QuerySet["Map"]):
    def visible_to(self, owner: Owner) -> Self:
        public = models.Q(owner=None)
        return self.filter(public | models.Q(owner=owner.player) if owner.player else public)


class Map(models.Model):
    """Public when it has no owner."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    owner = models.ForeignKey(
        Player, models.CASCADE, null=True, editable=False, verbose_name=_("player")
    )
    name = models.CharField(_("name"), max_length=bounds.NAME_LENGTH)
    width = models.PositiveSmallIntegerField(
        _("width"),
        validators=_between(1, bounds.MAP_SIDE),
        help_text=_("In cells of 16 game units."),
    )
    height = models.PositiveSmallIntegerField(
        _("height"),
        validators=_between(1, bounds.MAP_SIDE),
        help_text=_("In cells of 16 game units."),
    )
    surface_metal = models.PositiveSmallIntegerField(
        _("surface metal"),
        validators=_between(0, MAX_METAL),
        help_text=_("From 0 to 255, in every cell outside a deposit."),
    )
    created_at = models.DateTimeField(auto_now_add=True)

    objects = MapQuerySet.as_manager()

    class Meta:
        verbose_name = _("map")
        verbose_name_plural = _("maps")
        ordering = ["created_at", "pk"]
        constraints = [
            models.CheckConstraint(
                name="map_metal_in_range", condition=models.Q(surface_metal__lte=MAX_METAL)
            )
        ]

    def __str__(self) -> str:
        return names.shown(self.name) if self.is_public else self.name

    @property
    def is_public(self) -> bool:
        return self.owner_id is None

    def patches(self, under: Footprint | None = None) -> list[Patch]:
        """The deposits in order: all of them, or those that touch a footprint."""
        deposits = self.deposits.all()
        if under:
            deposits = deposits.filter(
                x__lt=under.x + under.size,
                y__lt=under.y + under.size,
                x__gt=under.x - models.F("width"),
                y__gt=under.y - models.F("height"),
            )
        return list(map(Patch._make, deposits.values_list(*Patch._fields)))


class Deposit(models.Model):
    map = models.ForeignKey(Map, models.CASCADE, related_name="deposits")
    x = models.PositiveSmallIntegerField()
    y = models.PositiveSmallIntegerField()
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    metal = models.PositiveSmallIntegerField()

    class Meta:
        verbose_name = _("deposit")
        verbose_name_plural = _("deposits")
        # The order in which they were laid: the later one stands.
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                name="deposit_in_range",
                condition=models.Q(width__gt=0, height__gt=0, metal__lte=MAX_METAL),
            )
        ]

    def __str__(self) -> str:
        return f"{self.metal} ({self.x}, {self.y})"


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
