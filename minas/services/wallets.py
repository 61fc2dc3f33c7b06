"""A player's coins. A balance changes only through `_book`, so it always equals its ledger."""

from fractions import Fraction

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from minas.models import LedgerEntry, Round, Wallet
from minas.rules.coins import OPENING_BALANCE, can_restore, pay
from minas.services.refusals import InsufficientBalance, RestoreNotAllowed
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner

Kind = LedgerEntry.Kind


@transaction.atomic
def open_wallet(player: Player) -> None:
    _book(Wallet.objects.create(player=player), Kind.OPENING, OPENING_BALANCE)


@transaction.atomic
def restore(*, player: Player) -> Wallet:
    wallet = lock_wallet(player)
    is_playing = Round.objects.filter(player=player, status=Round.Status.ACTIVE).exists()
    if is_playing or not can_restore(wallet.balance):
        raise RestoreNotAllowed
    _book(wallet, Kind.RESTORE, OPENING_BALANCE - wallet.balance)
    return wallet


@transaction.atomic
def adjust_balance(*, player: Player, amount: int, reason: str) -> LedgerEntry:
    wallet = lock_wallet(player)
    check_adjustment(wallet, amount=amount, reason=reason)
    return _book(wallet, Kind.ADJUSTMENT, amount, reason=reason)


def check_adjustment(wallet: Wallet, *, amount: int, reason: str) -> None:
    if not reason.strip():
        raise ValidationError({"reason": _("Say why the balance is being adjusted.")})
    if amount == 0:
        raise ValidationError({"amount": _("An adjustment of zero would change nothing.")})
    if wallet.balance + amount < 0:
        message = _("The balance is %(balance)d, and cannot go below zero.")
        raise ValidationError({"amount": message % {"balance": wallet.balance}})


def lock_wallet(player: Player) -> Wallet:
    """Inside a transaction. From here on, `player.wallet` is this fresh row."""
    Owner(player=player).lock()
    player.wallet = Wallet.objects.select_for_update().get(pk=player.pk)
    return player.wallet


def take_stake(wallet: Wallet, round_: Round) -> None:
    """Inside the transaction that starts the round, with the wallet locked."""
    if wallet.balance < round_.stake:
        raise InsufficientBalance
    _book(wallet, Kind.STAKE, -round_.stake, round_=round_)


def pay_out(wallet: Wallet, round_: Round) -> int:
    """Inside the transaction that ends the round, with the wallet locked. Returns the coins."""
    payout = pay(round_.gross_return, Fraction(wallet.remainder))
    wallet.remainder = str(payout.remainder)
    return _book(wallet, Kind.PAYOUT, payout.credited, round_=round_).amount


def _book(
    wallet: Wallet, kind: Kind, amount: int, *, round_: Round | None = None, reason: str = ""
) -> LedgerEntry:
    wallet.balance += amount
    wallet.save(update_fields=["balance", "remainder"])
    return LedgerEntry.objects.create(
        wallet=wallet,
        kind=kind,
        amount=amount,
        balance_after=wallet.balance,
        round=round_,
        reason=reason,
    )
