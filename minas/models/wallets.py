from typing import Any, NoReturn

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from minas.models.rounds import Round
from site_config.accounts.models import Player


class Wallet(models.Model):
    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="wallet", verbose_name=_("player")
    )
    balance = models.PositiveBigIntegerField(_("balance"), default=0)
    # Text, since its denominator can run to hundreds of digits.
    remainder = models.TextField(
        _("remainder"), default="0", help_text=_("The fraction of a coin kept for the next payout.")
    )

    class Meta:
        verbose_name = _("wallet")
        verbose_name_plural = _("wallets")

    def __str__(self) -> str:
        return str(self.player)


class LedgerEntry(models.Model):
    """One change of a balance. It is never edited, and goes only when its player does."""

    class Kind(models.TextChoices):
        OPENING = "opening", _("opening balance")
        STAKE = "stake", _("stake")
        PAYOUT = "payout", _("payout")
        RESTORE = "restore", _("balance restored")
        ADJUSTMENT = "adjustment", _("staff adjustment")

    wallet = models.ForeignKey(
        Wallet, models.CASCADE, related_name="entries", verbose_name=_("wallet")
    )
    kind = models.CharField(pgettext_lazy("ledger", "kind"), max_length=10, choices=Kind)
    amount = models.BigIntegerField(_("amount"))
    balance_after = models.PositiveBigIntegerField(_("balance after"))
    round = models.ForeignKey(
        Round,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="entries",
        verbose_name=_("round"),
    )
    reason = models.CharField(pgettext_lazy("ledger", "reason"), max_length=200, blank=True)
    created_at = models.DateTimeField(_("recorded at"), default=timezone.now)

    class Meta:
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger entries")
        indexes = [models.Index(fields=["wallet", "-id"], name="minas_entries_of_wallet")]
        constraints = [
            models.UniqueConstraint(fields=["round", "kind"], name="minas_round_is_booked_once"),
            models.UniqueConstraint(
                fields=["wallet"], condition=Q(kind="opening"), name="minas_wallet_opens_once"
            ),
            models.CheckConstraint(
                name="minas_entry_fits_its_kind",
                condition=Q(kind__in=["opening", "restore"], amount__gt=0, round=None)
                | Q(kind="stake", amount__lt=0, round__isnull=False)
                | Q(kind="payout", amount__gt=0, round__isnull=False)
                | (Q(kind="adjustment", round=None) & ~Q(amount=0) & ~Q(reason="")),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()} {self.amount:+}"

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError("The ledger is append-only: add an adjustment instead.")
        super().save(**options)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("The ledger is append-only: add an adjustment instead.")
