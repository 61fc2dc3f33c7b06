"""Minas's share of an account's export."""

from minas.models import LedgerEntry, Round, Wallet
from site_config.accounts.models import Player
from site_config.lib.json_tables import Row, Table, in_memory

SECRET_WHILE_ACTIVE = ("server_seed", "layout")


def export(player: Player) -> dict[str, object]:
    return in_memory(tables(player))


def tables(player: Player) -> dict[str, object]:
    return {
        "wallet": Wallet.objects.filter(player=player).values("balance", "remainder").first(),
        "rounds": Table(
            Round.objects.filter(player=player).order_by("created_at", "id"),
            (
                *("id", "status", "stake", "mines", "revealed", "hit", "credited", "ranked"),
                *("client_seed", "created_at", "ended_at", *SECRET_WHILE_ACTIVE),
            ),
            edit=_without_secrets,
        ),
        "ledger": Table(
            LedgerEntry.objects.filter(wallet_id=player.pk).order_by("pk"),
            ("kind", "amount", "balance_after", "round", "reason", "created_at"),
        ),
    }


def _without_secrets(row: Row) -> Row:
    return row | dict.fromkeys(SECRET_WHILE_ACTIVE) if row["status"] == Round.Status.ACTIVE else row
