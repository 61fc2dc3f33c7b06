"""A round, from the commitment before it to its end."""

import secrets
from datetime import datetime, time, timedelta
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from minas.models import NextSeed, Round, Wallet, new_server_seed
from minas.rules.draw import DEFAULT_CLIENT_SEED, draw_layout
from minas.rules.odds import Odds
from minas.services import history, standings, wallets
from minas.services.refusals import CellNotAllowed, NothingRevealed, RoundActive, RoundOver
from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from site_config.leaderboards.boards import is_final


def rounds_of(owner: Owner) -> QuerySet[Round]:
    """With the wallet that each is presented with."""
    rounds: QuerySet[Round] = Round.objects.filter(**owner.fields)
    return rounds.select_related("player__wallet") if owner.player else rounds


def active_round_id(owner: Owner) -> UUID | None:
    active = Round.objects.filter(**owner.ids, status=Round.Status.ACTIVE)
    round_id: UUID | None = active.values_list("pk", flat=True).first()
    return round_id


def ranked_rounds_left(player: Player, at: datetime | None = None) -> int:
    """How many more rounds would rank, in the site's day that holds `at`, or else today."""
    midnight = timezone.make_aware(datetime.combine(timezone.localdate(at), time.min))
    of_the_day = Round.objects.filter(
        player=player, created_at__gte=midnight, created_at__lt=midnight + timedelta(days=1)
    )
    most = standings.RANKED_ROUNDS_PER_DAY
    played: int = of_the_day[:most].count()
    return most - played


def existing_commitment(owner: Owner) -> str | None:
    seed = NextSeed.objects.filter(**owner.ids).first()
    return seed.commitment if seed else None


def commit_to_next_round(*, owner: Owner) -> str:
    with owner.locked():
        return _next_seed(owner).commitment


def start(*, owner: Owner, stake: int, mines: int, client_seed: str = DEFAULT_CLIENT_SEED) -> Round:
    with owner.locked():
        seed = _next_seed(owner)
        wallet = wallets.lock_wallet(owner.player) if owner.player else None
        if Round.objects.filter(**owner.ids, status=Round.Status.ACTIVE).exists():
            raise RoundActive
        now = timezone.now()
        left = ranked_rounds_left(owner.player, now) if owner.player else 0
        round_: Round = Round.objects.create(
            **owner.fields,
            created_at=now,
            ranked=left > 0,
            stake=stake,
            mines=mines,
            client_seed=client_seed,
            server_seed=seed.server_seed,
            layout=list(draw_layout(seed.server_seed, client_seed, mines)),
        )
        if wallet:
            round_.ranked_rounds_left = max(left - 1, 0)
            wallets.take_stake(wallet, round_)
        seed.server_seed = new_server_seed()
        seed.save(update_fields=["server_seed"])
        round_.next_commitment = seed.commitment
        return round_


def reveal(*, owner: Owner, round_id: UUID, cell: int | None) -> Round:
    """Without a cell, pick any allowed one with equal chances."""
    with owner.locked():
        round_ = _round_of(owner, round_id)
        _require_active(round_)
        odds = round_.odds
        if cell is None:
            cell = secrets.choice(odds.allowed)
        elif cell not in odds.allowed:
            raise CellNotAllowed(_why_not(odds, cell) % {"cell": cell})
        if cell in round_.layout:
            round_.hit = cell
            return _end(round_, Round.Status.LOST)
        round_.revealed.append(cell)
        if round_.odds.auto_cash_out:
            return _cash_out(round_)
        round_.save(update_fields=["revealed"])
        return round_


def cash_out(*, owner: Owner, round_id: UUID) -> Round:
    with owner.locked():
        round_ = _round_of(owner, round_id)
        if round_.status == Round.Status.CASHED_OUT:
            return round_
        _require_active(round_)
        if not round_.revealed:
            raise NothingRevealed
        return _cash_out(round_)


def abandon(*, owner: Owner, round_id: UUID) -> Round:
    with owner.locked():
        round_ = _round_of(owner, round_id)
        _require_active(round_)
        return _end(round_, Round.Status.ABANDONED)


def _next_seed(owner: Owner) -> NextSeed:
    seed: NextSeed = NextSeed.objects.get_or_create(**owner.ids)[0]
    return seed


def _round_of(owner: Owner, round_id: UUID) -> Round:
    """The owner's lock covers the round and the wallet, since nothing changes them without it."""
    round_: Round = Round.objects.get(pk=round_id, **owner.ids)
    if owner.player:
        round_.player = owner.player
        round_.player.wallet = Wallet.objects.get(pk=owner.player.pk)
    return round_


def _require_active(round_: Round) -> None:
    if not round_.is_active:
        raise RoundOver


def _why_not(odds: Odds, cell: int) -> str:
    if cell in odds.revealed:
        return _("Cell %(cell)d is already open.")
    if not odds.chance(cell):
        return _("Cell %(cell)d is certainly a mine.")
    return _("Cell %(cell)d would pay over the limit of 1,000 times the stake.")


def _cash_out(round_: Round) -> Round:
    if round_.player:
        round_.credited = wallets.pay_out(round_.player.wallet, round_)
    return _end(round_, Round.Status.CASHED_OUT)


def _end(round_: Round, status: Round.Status) -> Round:
    round_.status = status
    round_.ended_at = timezone.now()
    round_.is_overdue = is_final(round_.created_at, at=round_.ended_at)
    round_.save(update_fields=["status", "ended_at", "is_overdue", "revealed", "hit", "credited"])
    history.record(round_)
    standings.record(round_)
    return round_
