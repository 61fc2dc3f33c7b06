"""Works every wallet and total out again from the rounds. Call it inside a snapshot."""

from collections.abc import Iterator
from fractions import Fraction

from minas.models import LedgerEntry, Round, Statistics, Wallet
from minas.rules.coins import OPENING_BALANCE
from site_config.accounts.guests import absent_guests
from site_config.accounts.models import Player

Kind = LedgerEntry.Kind


def mismatches() -> Iterator[str]:
    for player_id in Player.objects.filter(wallet=None).values_list("pk", flat=True):
        yield f"player {player_id}: has no wallet"
    for wallet in Wallet.objects.filter(player__closed_at=None).order_by("pk").iterator():
        yield from _about(f"player {wallet.pk}", _check_player(wallet))
    guests = Round.objects.filter(player=None).values_list("guest_id", flat=True)
    counted = Statistics.objects.filter(player=None).values_list("guest_id", flat=True)
    for guest_id in set(guests.union(counted)) - set(absent_guests().values_list("pk", flat=True)):
        yield from _about(f"guest {guest_id}", _check_totals({"guest_id": guest_id}))


def _about(owner: str, findings: Iterator[str]) -> Iterator[str]:
    try:
        for finding in findings:
            yield f"{owner}: {finding}"
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        yield f"{owner}: holds a value that the rules cannot produce ({error})"


def _check_player(wallet: Wallet) -> Iterator[str]:
    yield from _check_ledger(wallet)
    yield from _check_bookings(wallet)
    yield from _check_totals({"player_id": wallet.pk})


def _check_ledger(wallet: Wallet) -> Iterator[str]:
    total = previous = 0
    for index, entry in enumerate(wallet.entries.order_by("pk").iterator()):
        name = f"ledger entry {entry.pk}"
        total += entry.amount
        yield from _compare(
            f"the balance after {name}", entry.balance_after, previous + entry.amount
        )
        if index == 0:
            yield from _compare(f"the kind of the first {name}", entry.kind, Kind.OPENING.value)
        if entry.kind in (Kind.OPENING, Kind.RESTORE):
            yield from _compare(f"the refill of {name}", entry.balance_after, OPENING_BALANCE)
        previous = entry.balance_after
    if wallet.balance != total:
        yield f"the balance is {wallet.balance}, but the ledger adds up to {total}"


def _check_bookings(wallet: Wallet) -> Iterator[str]:
    entries = wallet.entries.exclude(round=None).values_list("round_id", "kind", "amount")
    booked = {(round_id, kind): amount for round_id, kind, amount in entries.iterator()}
    returned, credited = Fraction(0), 0
    for round_ in Round.objects.filter(player_id=wallet.pk).iterator():
        stake = -booked.pop((round_.pk, Kind.STAKE), 0)
        payout = booked.pop((round_.pk, Kind.PAYOUT), 0)
        yield from _compare(f"the stake booked for round {round_.pk}", stake, round_.stake)
        yield from _compare(f"the payout booked for round {round_.pk}", payout, round_.credited)
        if round_.status == Round.Status.CASHED_OUT:
            returned += round_.gross_return
            credited += round_.credited
    for round_id, kind in booked:
        yield f"the ledger has a {kind} for round {round_id}, which is someone else's"
    yield from _compare("the sum of the payouts", credited, returned // 1)
    yield from _compare("the remainder", wallet.remainder, str(returned % 1))


def _check_totals(owner: dict[str, object]) -> Iterator[str]:
    rounds = cashed_out = staked = 0
    returned = best = Fraction(0)
    for round_ in Round.objects.filter(**owner).exclude(status=Round.Status.ACTIVE).iterator():
        rounds += 1
        staked += round_.stake
        if round_.status == Round.Status.CASHED_OUT:
            cashed_out += 1
            returned += round_.gross_return
            best = max(best, round_.odds.multiplier)
    stored = Statistics.objects.filter(**owner).first() or Statistics()
    yield from _compare("the count of rounds", stored.rounds, rounds)
    yield from _compare("the count of cash-outs", stored.cashed_out, cashed_out)
    yield from _compare("the total staked", stored.staked, staked)
    yield from _compare("the total returned", stored.returned, str(returned))
    yield from _compare("the best multiplier", stored.best_multiplier, str(best))


def _compare(what: str, stored: object, due: object) -> Iterator[str]:
    if stored != due:
        yield f"{what} is {stored}, and should be {due}"
