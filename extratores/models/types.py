from decimal import Decimal

from django.db import models
from django.utils.translation import gettext_lazy as _

from extratores import bounds, names
from extratores.rules.optimiser import Wanted
from extratores.rules.relief import SiteLimits
from site_config.lib.validators import between


class ExtractorType(models.Model):
    slug = models.SlugField(
        _("unit code"), unique=True, help_text=_("Its name in the API, such as armmex.")
    )
    name = models.CharField(
        _("name"), max_length=bounds.NAME_LENGTH, help_text=_("As players see it.")
    )
    size = models.PositiveSmallIntegerField(
        _("footprint"),
        validators=between(1, bounds.FOOTPRINT_SIDE),
        help_text=_("The side of its square, in cells."),
    )
    rate = models.DecimalField(
        _("extraction rate"),
        max_digits=9,
        decimal_places=6,
        validators=between(Decimal("0.000001"), 100),
        help_text=_("Metal per second for each point of the sum. Placed extractors keep theirs."),
    )
    energy = models.PositiveIntegerField(
        _("energy per second"),
        validators=between(0, 10**6),
        help_text=_("What it needs to keep running."),
    )
    metal_cost = models.PositiveIntegerField(
        _("metal cost"),
        validators=between(0, 10**6),
        help_text=_("What it takes to build, which sets its payback time."),
    )
    energy_cost = models.PositiveIntegerField(
        _("energy cost"),
        null=True,
        blank=True,
        validators=between(0, 10**6),
        help_text=_("The energy that it takes to build. Empty keeps it out of openings."),
    )
    build_time = models.PositiveIntegerField(
        _("build time"),
        null=True,
        blank=True,
        validators=between(1, 10**6),
        help_text=_("As in the unit's file: seconds × the builder's work rate."),
    )
    min_water_depth = models.PositiveSmallIntegerField(
        _("least water depth"), null=True, blank=True, help_text=_("Empty for no limit.")
    )
    max_water_depth = models.PositiveSmallIntegerField(
        _("greatest water depth"), null=True, blank=True, help_text=_("Empty for no limit.")
    )
    max_slope = models.PositiveSmallIntegerField(
        _("greatest slope"),
        null=True,
        blank=True,
        help_text=_("The most by which its corners may differ in height. Empty for no limit."),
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

    @property
    def limits(self) -> SiteLimits:
        return SiteLimits(self.min_water_depth, self.max_water_depth, self.max_slope)

    def wanted(self, count: int = 1) -> Wanted:
        """As the optimiser and the report take it."""
        return Wanted(
            self.slug, self.size, self.rate, count, self.limits, self.metal_cost, self.energy
        )
