"""Who a round, a game or a plan belongs to: a player or a guest."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, Self, TypeVar
from uuid import UUID

from django.db import models, transaction
from django.utils.translation import gettext_lazy as _

from site_config.accounts.models import Guest, Player

_locked_owner: ContextVar["Owner | None"] = ContextVar("locked_owner", default=None)


@dataclass(frozen=True)
class Owner:
    """Exactly one of `player` and `guest_id` is set."""

    player: Player | None = None
    guest_id: UUID | None = None

    @property
    def fields(self) -> dict[str, Any]:
        """What to filter or create an `Owned` row by."""
        return {"player": self.player} if self.player else {"guest_id": self.guest_id}

    @property
    def ids(self) -> dict[str, Any]:
        """As `fields`, with the player's id in place of the player."""
        return {"player_id": self.player.pk} if self.player else {"guest_id": self.guest_id}

    def lock(self) -> None:
        """Make this owner's transactions take turns. Call it before creating a row for one."""
        if _locked_owner.get() == self:
            return
        if self.player:
            lock_player(self.player.pk)
        elif self.guest_id:
            Guest.objects.select_for_update(no_key=True).get_or_create(pk=self.guest_id)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """A transaction that holds this owner's lock, so that `lock` needs no query inside it."""
        with transaction.atomic():
            self.lock()
            previous = _locked_owner.set(self)
            try:
                yield
            finally:
                _locked_owner.reset(previous)


def lock_player(player_id: int) -> Player:
    """Returns the player with no fields but those that decide whether the boards list them."""
    players = Player.objects.select_for_update(no_key=True)
    return players.only("is_active", "on_leaderboards", "is_bot").get(pk=player_id)


OwnedModel = TypeVar("OwnedModel", bound="Owned")


class OwnedQuerySet(models.QuerySet[OwnedModel]):
    def owned_by(self, owner: Owner) -> Self:
        return self.filter(**owner.fields)


class Owned(models.Model):
    """A subclass that declares constraints must keep `*Owned.Meta.constraints` among them."""

    player = models.ForeignKey(
        Player, models.CASCADE, null=True, blank=True, verbose_name=_("player")
    )
    guest = models.ForeignKey(Guest, models.CASCADE, null=True, blank=True, editable=False)

    objects = OwnedQuerySet.as_manager()

    class Meta:
        abstract = True
        constraints = [
            models.CheckConstraint(
                name="%(app_label)s_%(class)s_has_one_owner",
                condition=models.Q(player__isnull=False, guest__isnull=True)
                | models.Q(player__isnull=True, guest__isnull=False),
            )
        ]
