import secrets
from fractions import Fraction
from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from minas.rules.coins import STAKES
from minas.rules.draw import MAX_CLIENT_SEED_LENGTH, commitment_to
from minas.rules.layouts import MINE_COUNTS
from minas.rules.odds import Odds, odds_after
from site_config.accounts.owners import Owned


def new_server_seed() -> str:
    return secrets.token_hex(32)


class NextSeed(Owned):
    """The secret that an owner's next round will be drawn from. Only its hash is ever shown."""

    server_seed = models.CharField(max_length=64, default=new_server_seed, editable=False)

    class Meta:
        verbose_name = _("next seed")
        verbose_name_plural = _("next seeds")
        default_permissions = ()
        constraints = [
            *Owned.Meta.constraints,
            models.UniqueConstraint(fields=["player"], name="minas_one_seed_per_player"),
            models.UniqueConstraint(fields=["guest"], name="minas_one_seed_per_guest"),
        ]

    def __str__(self) -> str:
        return self.commitment

    @property
    def commitment(self) -> str:
        return commitment_to(self.server_seed)


class Round(Owned):
    class Status(models.TextChoices):
        ACTIVE = "active", pgettext_lazy("round", "active")
        CASHED_OUT = "cashed_out", pgettext_lazy("round", "cashed out")
        LOST = "lost", pgettext_lazy("round", "lost")
        ABANDONED = "abandoned", pgettext_lazy("round", "abandoned")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    status = models.CharField(
        pgettext_lazy("round", "status"), max_length=10, choices=Status, default=Status.ACTIVE
    )
    stake = models.PositiveSmallIntegerField(_("stake"), choices=[(n, str(n)) for n in STAKES])
    mines = models.PositiveSmallIntegerField(_("mines"), choices=[(n, str(n)) for n in MINE_COUNTS])
    revealed = models.JSONField(_("revealed cells"), default=list)
    hit = models.PositiveSmallIntegerField(_("mine hit"), null=True, blank=True)
    # Always 0 for a guest, whose wallet is in the browser.
    credited = models.PositiveIntegerField(_("coins credited"), default=0)
    ranked = models.BooleanField(pgettext_lazy("round", "ranked"), default=False)
    client_seed = models.CharField(_("client seed"), max_length=MAX_CLIENT_SEED_LENGTH)
    # Secret while the round is active: present them only through the `public_` properties.
    server_seed = models.CharField(max_length=64, editable=False)
    layout = models.JSONField(editable=False)
    created_at = models.DateTimeField(pgettext_lazy("round", "started at"), default=timezone.now)
    ended_at = models.DateTimeField(pgettext_lazy("round", "ended at"), null=True, blank=True)
    # Ended after its first day's boards became final, so it counts for the day of its end.
    is_overdue = models.BooleanField(default=False, editable=False)

    # Not stored: set as a round starts, for the answer.
    ranked_rounds_left: int | None = None
    next_commitment = ""

    class Meta:
        verbose_name = _("round")
        verbose_name_plural = _("rounds")
        indexes = [
            models.Index(fields=["player", "-created_at"], name="minas_rounds_of_player"),
            models.Index(fields=["guest", "-created_at"], name="minas_rounds_of_guest"),
            models.Index(fields=["-created_at"], name="minas_newest_rounds"),
        ]
        constraints = [
            *Owned.Meta.constraints,
            models.UniqueConstraint(
                fields=["player"], condition=Q(status="active"), name="minas_one_active_per_player"
            ),
            models.UniqueConstraint(
                fields=["guest"], condition=Q(status="active"), name="minas_one_active_per_guest"
            ),
            models.CheckConstraint(
                name="minas_round_has_offered_terms",
                condition=Q(stake__in=STAKES, mines__in=MINE_COUNTS),
            ),
            models.CheckConstraint(
                name="minas_guests_are_unranked", condition=Q(ranked=False) | Q(guest=None)
            ),
            models.CheckConstraint(
                name="minas_round_fits_its_status",
                condition=Q(status="active", ended_at=None, hit=None, credited=0)
                | Q(status="cashed_out", ended_at__isnull=False, hit=None)
                | Q(status="lost", ended_at__isnull=False, hit__isnull=False, credited=0)
                | Q(status="abandoned", ended_at__isnull=False, hit=None, credited=0),
            ),
        ]

    def __str__(self) -> str:
        return self.id.hex[:8]

    @property
    def is_active(self) -> bool:
        return self.status == self.Status.ACTIVE

    @property
    def odds(self) -> Odds:
        return odds_after(self.mines, self.revealed)

    @property
    def gross_return(self) -> Fraction:
        if self.status in (self.Status.LOST, self.Status.ABANDONED):
            return Fraction(0)
        return self.odds.multiplier * self.stake

    @property
    def commitment(self) -> str:
        return commitment_to(self.server_seed)

    @property
    def public_server_seed(self) -> str | None:
        return None if self.is_active else self.server_seed

    @property
    def public_layout(self) -> list[int] | None:
        return None if self.is_active else list(self.layout)


class Statistics(Owned):
    """Running totals of an owner's ended rounds, so that reading them never walks the history."""

    rounds = models.PositiveBigIntegerField(default=0)
    cashed_out = models.PositiveBigIntegerField(default=0)
    staked = models.PositiveBigIntegerField(default=0)
    # Fractions, as text.
    returned = models.TextField(default="0")
    best_multiplier = models.TextField(default="0")

    class Meta:
        verbose_name = _("statistics")
        verbose_name_plural = _("statistics")
        default_permissions = ()
        constraints = [
            *Owned.Meta.constraints,
            models.UniqueConstraint(fields=["player"], name="minas_one_total_per_player"),
            models.UniqueConstraint(fields=["guest"], name="minas_one_total_per_guest"),
        ]

    def __str__(self) -> str:
        return f"{self.returned} / {self.staked}"

    @property
    def return_rate(self) -> Fraction | None:
        return Fraction(self.returned) / self.staked if self.staked else None

    @property
    def profit(self) -> int:
        """Coins credited minus coins staked. The remainder is all that was returned but unpaid."""
        return Fraction(self.returned) // 1 - self.staked
