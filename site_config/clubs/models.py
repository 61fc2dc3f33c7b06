from typing import Self
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from site_config.accounts.models import Player
from site_config.clubs import codes
from site_config.lib.queries import count_of


class ClubQuerySet(models.QuerySet["Club"]):
    def visible_to(self, user: object) -> Self:
        """The clubs of a player. To a guest, and to anyone else, a club does not exist."""
        return self.filter(memberships__player=user) if isinstance(user, Player) else self.none()

    def owned_by(self, user: object) -> Self:
        if not isinstance(user, Player):
            return self.none()
        return self.filter(memberships__player=user, memberships__is_owner=True)

    def with_members(self) -> Self:
        shown = models.Prefetch("memberships", Membership.objects.shown(), to_attr="members")
        return self.prefetch_related(shown)

    def with_size(self) -> Self:
        shown = Membership.objects.shown().filter(club=models.OuterRef("pk"))
        return self.annotate(size=count_of(shown))

    def by_name(self) -> Self:
        return self.order_by(Lower("name"), "created_at")


class Club(models.Model):
    """A private group. What a game keeps for one must be deleted with it, or it turns public."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(_("name"), max_length=60)
    invite = models.CharField(
        max_length=codes.LENGTH, unique=True, default=codes.new_code, editable=False
    )
    created_at = models.DateTimeField(_("made on"), default=timezone.now, editable=False)
    last_seen = models.DateField(_("last visit"), default=timezone.localdate, editable=False)

    objects = ClubQuerySet.as_manager()

    class Meta:
        verbose_name = _("club")
        verbose_name_plural = _("clubs")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.pk])

    @property
    def invite_code(self) -> str:
        return codes.grouped(self.invite)

    @property
    def invite_path(self) -> str:
        return reverse("clubs:invitation", args=[self.invite_code])

    @cached_property
    def members(self) -> list["Membership"]:
        """Longest-standing first. A banned member is hidden, unless the club is theirs."""
        return list(Membership.objects.shown().filter(club=self))

    @property
    def owner(self) -> Player | None:
        return next((member.player for member in self.members if member.is_owner), None)


class MembershipQuerySet(models.QuerySet["Membership"]):
    def shown(self) -> Self:
        members = self.filter(models.Q(player__is_active=True) | models.Q(is_owner=True))
        return members.select_related("player").order_by("joined_at", "pk")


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

    objects = MembershipQuerySet.as_manager()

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
