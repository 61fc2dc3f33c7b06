"""Minas's share of an account's export."""

from minas.models import LedgerEntry, Round, Wallet
from site_config.accounts.models import Player

SECRET_WHILE_ACTIVE = ("server_seed", "layout")


def export(player: Player) -> dict[str, object]:
    rounds = (
        Round.objects.filter(player=player)
        .order_by("created_at", "id")
        .values(
            *("id", "status", "stake", "mines", "revealed", "hit", "credited", "ranked"),
            *("client_seed", "created_at", "ended_at", *SECRET_WHILE_ACTIVE),
        )
    )
    hidden = dict.fromkeys(SECRET_WHILE_ACTIVE)
    ledger = LedgerEntry.objects.filter(wallet__player=player).order_by("pk")
    return {
        "wallet": Wallet.objects.filter(player=player).values("balance", "remainder").first(),
        "rounds": [
            {**row, **hidden} if row["status"] == Round.Status.ACTIVE else row for row in rounds
        ],
        "ledger": list(
            ledger.values("kind", "amount", "balance_after", "round", "reason", "created_at")
        ),
    }
