from typing import Self
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from site_config.accounts.models import Player
from site_config.clubs import codes


class ClubQuerySet(models.QuerySet["Club"]):
    def visible_to(self, user: object) -> Self:
        """The clubs of a player. To a guest, and to anyone else, a club does not exist."""
        return self.filter(memberships__player=user) if isinstance(user, Player) else self.none()


class Club(models.Model):
    """A private group. What a game keeps for one must be deleted with it, or it turns public."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(_("name"), max_length=60)
    invite = models.CharField(
        max_length=codes.LENGTH, unique=True, default=codes.new_code, editable=False
    )
    created_at = models.DateTimeField(_("made on"), default=timezone.now, editable=False)

    objects = ClubQuerySet.as_manager()

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.pk])


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="memberships",
        verbose_name=_("player"),
    )
    is_owner = models.BooleanField(_("owner"), default=False)
    joined_at = models.DateTimeField(_("joined on"), default=timezone.now)

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="one_membership_per_player"),
            models.UniqueConstraint(
                fields=["club"], condition=models.Q(is_owner=True), name="one_owner_per_club"
            ),
        ]

    def __str__(self) -> str:
        return str(self.player)
