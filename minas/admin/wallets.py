"""Wallets and the ledger are for reading. Staff change a balance by adding an entry."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from minas.models import LedgerEntry, Wallet
from minas.services import wallets
from site_config.accounts.admin_records import PlayersRecords
from site_config.lib.admin_fields import WholeNumberField
from site_config.lib.read_only_admin import ReadOnlyAdmin

MAX_ADJUSTMENT = 10**9


@admin.register(Wallet)
class WalletAdmin(PlayersRecords, ReadOnlyAdmin):
    list_display = ["player", "balance", "ledger"]
    list_filter = ["player__is_active"]
    search_fields = ["player__username"]
    search_help_text = _("Search by username.")
    ordering = ["player__username"]
    fields = ["player", "balance", "remainder", "ledger"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).select_related("player")

    @admin.display(description=_("ledger"))
    def ledger(self, wallet: Wallet) -> str:
        return format_html(
            '<a href="{0}?wallet={2}">{3}</a> · <a href="{1}?wallet={2}">{4}</a>',
            reverse("admin:minas_ledgerentry_changelist"),
            reverse("admin:minas_ledgerentry_add"),
            wallet.pk,
            _("See the entries"),
            _("Adjust the balance"),
        )


class AdjustmentForm(forms.ModelForm[LedgerEntry]):
    amount = WholeNumberField(
        label=_("Amount"),
        help_text=_("Coins to add. A negative number takes coins away."),
        min_value=-MAX_ADJUSTMENT,
        max_value=MAX_ADJUSTMENT,
    )

    class Meta:
        model = LedgerEntry
        fields = ["wallet", "amount", "reason"]
        help_texts = {
            "wallet": _("Type the start of the player’s name."),
            "reason": _("The player sees it in their ledger."),
        }

    def clean(self) -> None:
        if not self.errors:
            # The admin saves in this same transaction, so the balance cannot move in between.
            wallet = wallets.lock_wallet(self.cleaned_data["wallet"].player)
            wallets.check_adjustment(
                wallet, amount=self.cleaned_data["amount"], reason=self.cleaned_data["reason"]
            )


@admin.register(LedgerEntry)
class LedgerEntryAdmin(PlayersRecords, ReadOnlyAdmin):
    player_lookup = "wallet__player"
    list_display = ["created_at", "wallet", "kind", "amount", "balance_after", "round", "reason"]
    list_filter = ["kind", "created_at"]
    list_select_related = ["wallet__player", "round"]
    search_fields = ["wallet__player__username", "reason"]
    search_help_text = _("Search by username or reason.")
    ordering = ["-pk"]
    autocomplete_fields = ["wallet"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return admin.ModelAdmin.has_add_permission(self, request)

    def get_fields(self, request: HttpRequest, obj: LedgerEntry | None = None) -> Any:
        return self.list_display if obj else AdjustmentForm.Meta.fields

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        if obj is None:
            options["form"] = AdjustmentForm
        return super().get_form(request, obj, change, **options)

    def save_model(self, request: HttpRequest, obj: LedgerEntry, form: Any, change: bool) -> None:
        entry = wallets.adjust_balance(
            player=obj.wallet.player, amount=obj.amount, reason=obj.reason
        )
        # The admin goes on to log and link the object that its form built.
        obj.pk = entry.pk
        obj.refresh_from_db()
