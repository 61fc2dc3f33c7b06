"""What an owner has played so far."""

from fractions import Fraction
from itertools import accumulate

from django.db.models import QuerySet

from minas.models import LedgerEntry, Round, Statistics
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner

CHARTED = 500


def record(round_: Round) -> None:
    """Inside the transaction that ends the round, with its owner locked."""
    totals = statistics_of(Owner(player=round_.player, guest_id=round_.guest_id))
    totals.rounds += 1
    totals.staked += round_.stake
    if round_.status == Round.Status.CASHED_OUT:
        totals.cashed_out += 1
        totals.returned = str(Fraction(totals.returned) + round_.gross_return)
        totals.best_multiplier = str(max(Fraction(totals.best_multiplier), round_.odds.multiplier))
    totals.save()


def statistics_of(owner: Owner) -> Statistics:
    """Unsaved, and all zeros, until a first round ends."""
    return Statistics.objects.filter(**owner.ids).first() or Statistics(**owner.fields)


def ledger_of(player: Player) -> QuerySet[LedgerEntry]:
    return LedgerEntry.objects.filter(wallet_id=player.pk).order_by("-pk")


def ended_rounds_of(owner: Owner) -> QuerySet[Round]:
    return Round.objects.filter(**owner.fields).exclude(status=Round.Status.ACTIVE)


def latest_balances(player: Player) -> list[int]:
    """After each of the latest ledger entries, oldest first."""
    return list(ledger_of(player).values_list("balance_after", flat=True)[:CHARTED])[::-1]


def latest_profits(owner: Owner, totals: Statistics) -> list[int]:
    """The profit so far around each of the latest rounds, oldest first. It needs no ledger."""
    latest = ended_rounds_of(owner).order_by("-created_at")[:CHARTED]
    undone = (round_.stake - round_.gross_return for round_ in latest)
    backwards = accumulate(undone, initial=Fraction(totals.returned) - totals.staked)
    return [profit // 1 for profit in backwards][::-1]
