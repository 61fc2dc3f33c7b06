import zlib
from functools import cached_property
from typing import Self
from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _

from extratores import bounds, names
from extratores.rules.relief import Relief, Start
from extratores.rules.terrain import MAX_METAL, Footprint, Patch
from site_config.accounts.models import Guest, Player
from site_config.accounts.owners import Owner
from site_config.lib.validators import between

_PUBLIC = models.Q(owner=None, guest=None)


class MapQuerySet(models.QuerySet["Map"]):
    def public(self) -> Self:
        return self.filter(_PUBLIC)

    def owned_by(self, owner: Owner) -> Self:
        return self.filter(_of(owner))

    def visible_to(self, owner: Owner) -> Self:
        return self.filter(_PUBLIC | _of(owner))


def _of(owner: Owner) -> models.Q:
    if owner.player:
        return models.Q(owner=owner.player)
    return models.Q(owner=None, guest=owner.guest_id)


class Map(models.Model):
    """Public when it belongs to neither a player nor a guest."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    owner = models.ForeignKey(
        Player, models.CASCADE, null=True, editable=False, verbose_name=_("player")
    )
    guest = models.ForeignKey(Guest, models.CASCADE, null=True, blank=True, editable=False)
    name = models.CharField(
        _("name"), max_length=bounds.NAME_LENGTH, help_text=_("As players see it.")
    )
    width = models.PositiveSmallIntegerField(
        _("width"),
        validators=between(1, bounds.MAP_SIDE),
        help_text=_("In cells of 16 game units."),
    )
    height = models.PositiveSmallIntegerField(
        _("height"),
        validators=between(1, bounds.MAP_SIDE),
        help_text=_("In cells of 16 game units."),
    )
    surface_metal = models.PositiveSmallIntegerField(
        _("surface metal"),
        validators=between(0, MAX_METAL),
        help_text=_("From 0 to 255, in every cell outside a deposit."),
    )
    # Set exactly when the map has a PackedRelief, so that a list can tell without reading one.
    sea_level = models.PositiveSmallIntegerField(_("sea level"), null=True, editable=False)
    # Rows of [number, x, y].
    starts = models.JSONField(default=list, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = MapQuerySet.as_manager()
    # An editor's draft, which `patches` then gives in place of the stored deposits.
    draft_deposits: list[Patch] | None = None

    class Meta:
        verbose_name = _("map")
        verbose_name_plural = _("maps")
        ordering = ["created_at", "pk"]
        constraints = [
            models.CheckConstraint(
                name="map_metal_in_range", condition=models.Q(surface_metal__lte=MAX_METAL)
            ),
            models.CheckConstraint(
                name="map_has_at_most_one_owner",
                condition=models.Q(owner=None) | models.Q(guest=None),
            ),
        ]

    def __str__(self) -> str:
        return names.shown(self.name) if self.is_public else self.name

    @property
    def is_public(self) -> bool:
        return self.owner_id is None and self.guest_id is None

    @property
    def has_relief(self) -> bool:
        return self.sea_level is not None

    @cached_property
    def relief(self) -> Relief | None:
        if self.sea_level is None:
            return None
        packed = self.packed_relief
        heights, obstacles = zlib.decompress(packed.heights), zlib.decompress(packed.obstacles)
        return Relief(self.width, self.height, self.sea_level, heights, obstacles)

    @property
    def start_positions(self) -> list[Start]:
        return list(map(Start._make, self.starts))

    def patches(self, under: Footprint | None = None) -> list[Patch]:
        """The deposits in order: all of them, or those that touch a footprint."""
        if self.draft_deposits is not None and not under:
            return self.draft_deposits
        deposits = self.deposits.all()
        if under:
            deposits = deposits.filter(
                x__lt=under.x + under.size,
                y__lt=under.y + under.size,
                x__gt=under.x - models.F("width"),
                y__gt=under.y - models.F("height"),
            )
        return list(map(Patch._make, deposits.values_list(*Patch._fields)))


class PackedRelief(models.Model):
    """A map's grids, each zlib of one byte a cell. They never change once they are stored."""

    map = models.OneToOneField(Map, models.CASCADE, primary_key=True, related_name="packed_relief")
    heights = models.BinaryField()
    obstacles = models.BinaryField()

    class Meta:
        verbose_name = _("relief")
        verbose_name_plural = _("reliefs")

    def __str__(self) -> str:
        return str(self.map)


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
