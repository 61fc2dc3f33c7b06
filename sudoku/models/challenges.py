from datetime import datetime
from typing import Self
from uuid import UUID, uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from site_config.accounts.models import Guest, Player
from site_config.accounts.owners import Owned, OwnedQuerySet, Owner
from site_config.clubs.models import Club, Membership
from sudoku.models.games import Game
from sudoku.models.presets import DifficultyPreset, Scoring
from sudoku.models.puzzles import Puzzle

DEFAULT_HOURS = 48
MAX_HOURS = 14 * 24
MAX_ENTRIES = 200
MAX_NAME_LENGTH = 30
MAX_TITLE_LENGTH = 60


class ChallengeQuerySet(models.QuerySet["Challenge"]):
    def unclosed(self) -> Self:
        return self.filter(closes_at__gt=timezone.now())

    def involving(self, owner: Owner) -> Self:
        """Those that the owner hosts or has entered."""
        entered = Entry.objects.owned_by(owner).filter(is_removed=False).values("challenge")
        return self.filter(models.Q(**host_fields(owner)) | models.Q(pk__in=entered))

    def visible_to(self, owner: Owner) -> Self:
        """A club's challenge exists only for its members."""
        if not owner.player:
            return self.filter(club=None)
        return self.filter(models.Q(club=None) | models.Q(club__in=club_ids(owner.player)))

    def mark_changed(self) -> int:
        return self.update(version=models.F("version") + 1)


def club_ids(player: Player) -> models.QuerySet[Membership, UUID]:
    return Membership.objects.filter(player=player).values_list("club", flat=True)


def host_fields(owner: Owner) -> dict[str, object]:
    return {f"host_{name}": value for name, value in owner.ids.items()}


class Challenge(Scoring):
    """One puzzle, a link and a table. It outlives its host, since the table is everyone's."""

    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("challenge", "Waiting to start")
        OPEN = "open", pgettext_lazy("challenge", "Open")
        CLOSED = "closed", pgettext_lazy("challenge", "Closed")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    title = models.CharField(_("title"), max_length=MAX_TITLE_LENGTH, blank=True)
    host_player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="+", verbose_name=_("host")
    )
    host_guest = models.ForeignKey(Guest, models.SET_NULL, null=True, related_name="+")
    host_guest_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    club = models.ForeignKey(Club, models.CASCADE, null=True, verbose_name=_("club"))
    preset = models.ForeignKey(DifficultyPreset, models.PROTECT, verbose_name=_("difficulty"))
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, verbose_name=_("puzzle"))
    is_live = models.BooleanField(_("live"), default=False)
    # As the host chose it, for a rematch: `closes_at` moves when it is closed early.
    hours = models.PositiveSmallIntegerField(default=DEFAULT_HOURS)
    created_at = models.DateTimeField(_("created at"), default=timezone.now)
    # Null while a live one waits in its lobby.
    starts_at = models.DateTimeField(_("starts at"), null=True)
    closes_at = models.DateTimeField(_("closes at"), db_index=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # Rises with every change to it, its entries or their games, so a poll reads only this row.
    version = models.PositiveBigIntegerField(default=0)

    objects = ChallengeQuerySet.as_manager()

    class Meta:
        verbose_name = _("challenge")
        verbose_name_plural = _("challenges")
        constraints = [
            models.CheckConstraint(
                name="sudoku_only_live_challenges_wait",
                condition=models.Q(is_live=True) | models.Q(starts_at__isnull=False),
            )
        ]

    def __str__(self) -> str:
        if self.title:
            return self.title
        if self.host_name:
            return gettext("%(name)s’s challenge") % {"name": self.host_name}
        return gettext("Sudoku challenge")

    def get_absolute_url(self) -> str:
        return reverse("sudoku:challenge", args=[self.pk])

    @property
    def host_name(self) -> str:
        """Empty for a banned host, whose name may be the reason."""
        if self.host_player:
            return self.host_player.username if self.host_player.is_active else ""
        return self.host_guest_name

    @property
    def is_closed(self) -> bool:
        return self.closes_at <= timezone.now()

    @property
    def status(self) -> Status:
        return self.status_at(timezone.now())

    def status_at(self, now: datetime) -> Status:
        if self.closes_at <= now:
            return self.Status.CLOSED
        return self.Status.OPEN if self.starts_at else self.Status.WAITING

    def is_hosted_by(self, owner: Owner) -> bool:
        return all(getattr(self, name) == value for name, value in host_fields(owner).items())


class EntryQuerySet(OwnedQuerySet["Entry"]):
    def unbanned(self) -> Self:
        return self.exclude(player__is_active=False)

    def listed(self) -> Self:
        return self.filter(is_removed=False).unbanned()


class Entry(Owned):
    """A row of a challenge's table. It follows its game until the challenge closes."""

    class Status(models.TextChoices):
        WAITING = "waiting", pgettext_lazy("challenge", "Waiting to start")
        ACTIVE = "active", pgettext_lazy("sudoku game", "In progress")
        SOLVED = "solved", pgettext_lazy("sudoku game", "Solved")
        ABANDONED = "abandoned", pgettext_lazy("sudoku game", "Abandoned")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    challenge = models.ForeignKey(
        Challenge, models.CASCADE, related_name="entries", verbose_name=_("challenge")
    )
    guest_name = models.CharField(_("guest’s name"), max_length=MAX_NAME_LENGTH, blank=True)
    # Null in the lobby. The game that a challenge was made from can stand in several, in turn.
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="entries")
    joined_at = models.DateTimeField(_("joined at"), default=timezone.now)
    # The row stays, or joining again would give a second attempt.
    is_removed = models.BooleanField(_("removed"), default=False)

    status = models.CharField(_("status"), max_length=9, choices=Status, default=Status.WAITING)
    filled = models.PositiveSmallIntegerField(_("cells filled"), default=0)
    hint_cost = models.PositiveBigIntegerField(_("cost of hints"), default=0)
    seconds = models.PositiveIntegerField(_("seconds played"), null=True)
    score = models.PositiveIntegerField(_("score"), null=True)

    objects = EntryQuerySet.as_manager()  # type: ignore[misc]

    class Meta:
        verbose_name = _("challenge entry")
        verbose_name_plural = _("challenge entries")
        constraints = [
            *Owned.Meta.constraints,
            models.UniqueConstraint(
                name="sudoku_player_enters_once", fields=["challenge", "player"]
            ),
            models.UniqueConstraint(name="sudoku_guest_enters_once", fields=["challenge", "guest"]),
        ]

    def __str__(self) -> str:
        return self.player.username if self.player else self.guest_name
