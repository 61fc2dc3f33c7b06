from decimal import Decimal

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from extratores.rules.relief import SiteLimits
from site_config.lib.validators import between


def _figure(
    name: StrOrPromise, help_text: StrOrPromise, least: int = 0
) -> "models.PositiveIntegerField[int, int]":
    return models.PositiveIntegerField(name, validators=between(least, 10**6), help_text=help_text)


class Commander(models.Model):
    """A side's commander and solar collector."""

    class Side(models.TextChoices):
        ARM = "arm", "ARM"
        CORE = "core", "CORE"

    side = models.CharField(_("side"), max_length=4, choices=Side, unique=True, editable=False)
    speed = models.DecimalField(
        _("speed"),
        max_digits=6,
        decimal_places=2,
        validators=between(Decimal(1), 1000),
        help_text=_("In game units a second. A cell is 16."),
    )
    reach = _figure(_("reach"), _("How far away it can build, in game units."))
    work_rate = _figure(_("work rate"), _("The build time that it gets through in a second."), 1)
    metal = _figure(_("metal per second"), _("What it makes by itself."))
    energy = _figure(_("energy per second"), _("What it makes by itself."))
    max_slope = _figure(_("greatest slope"), _("The steepest cell that it can cross."))
    max_water_depth = _figure(_("greatest water depth"), _("The deepest water that it can cross."))
    solar_metal_cost = _figure(_("metal cost"), _("What a collector takes to build."))
    solar_energy_cost = _figure(_("energy cost"), _("What a collector takes to build."))
    solar_build_time = _figure(
        _("build time"), _("As in the unit's file: seconds × the builder's work rate."), 1
    )
    solar_energy = _figure(_("energy per second"), _("What a finished collector makes."))

    class Meta:
        verbose_name = _("commander")
        verbose_name_plural = _("commanders")
        ordering = ["side"]
        default_permissions = ("change", "view")
        constraints = [
            models.CheckConstraint(
                name="commander_moves_and_builds",
                condition=models.Q(speed__gt=0, work_rate__gt=0, solar_build_time__gt=0),
            )
        ]

    def __str__(self) -> str:
        return self.get_side_display()

    @property
    def walking(self) -> SiteLimits:
        return SiteLimits(max_water_depth=self.max_water_depth, max_slope=self.max_slope)

    def seconds_for(self, build_time: int) -> int:
        return -(-build_time // self.work_rate)
