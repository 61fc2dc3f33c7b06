import pytest
from django.db import IntegrityError
from django.db.models import Sum

from minas.models import LedgerEntry, Round, Wallet

WALLET = "/api/v1/minas/wallet/"
RESTORE = f"{WALLET}restore/"


def test_a_new_player_has_a_thousand_coins(api):
    assert api.get(WALLET).json() == {"balance": 1000, "remainder": "0"}


def test_a_guest_has_no_wallet_on_the_server(guest_api):
    assert (guest_api.get(WALLET).status_code, guest_api.post(RESTORE).status_code) == (401, 401)


def test_restoring_sets_the_balance_and_keeps_the_remainder(api, start_round, set_balance):
    api.post(f"{start_round(revealed=[4])}cash-out/")
    set_balance(9)

    assert api.post(RESTORE).json() == {"balance": 1000, "remainder": "89/140"}
    assert LedgerEntry.objects.get(kind="restore").amount == 991
    assert LedgerEntry.objects.aggregate(total=Sum("amount")) == {"total": 1000}


def test_restoring_is_refused_at_ten_coins_and_in_mid_round(api, start_round, set_balance):
    set_balance(10)
    assert api.post(RESTORE).json()["code"] == "restore_not_allowed"

    start_round(stake=10)
    assert api.post(RESTORE).json()["code"] == "restore_not_allowed"
    assert api.get(WALLET).json()["balance"] == 0


def test_an_entry_is_neither_edited_nor_deleted(player):
    entry = LedgerEntry.objects.get()

    for change in [entry.save, entry.delete]:
        with pytest.raises(TypeError, match="append-only"):
            change()


def _copy(row):
    row.pk = None
    type(row).objects.bulk_create([row])


@pytest.mark.parametrize(
    "write",
    [
        pytest.param(lambda: Wallet.objects.update(balance=-1), id="negative balance"),
        pytest.param(lambda: _copy(Round.objects.get()), id="second active round"),
        pytest.param(lambda: _copy(LedgerEntry.objects.get(kind="stake")), id="second stake"),
        pytest.param(lambda: Round.objects.update(stake=15), id="odd stake"),
        pytest.param(lambda: Round.objects.update(credited=5), id="paid while active"),
        pytest.param(lambda: LedgerEntry.objects.update(amount=5), id="stake that pays"),
    ],
)
def test_the_database_refuses_an_impossible_state(start_round, write):
    start_round()

    with pytest.raises(IntegrityError):
        write()
