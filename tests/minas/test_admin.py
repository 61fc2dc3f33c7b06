import pytest
from django.test import Client

from minas.models import LedgerEntry, NextSeed, Round, Wallet
from tests.minas.rigging import SERVER_SEED

ADMIN = "/admin/minas/"


@pytest.fixture
def staff(make_player):
    client = Client(headers={"Accept-Language": "en"})
    client.force_login(make_player("equipe", is_staff=True, is_superuser=True))
    return client


def test_a_rounds_secrets_show_only_once_it_has_ended(staff, api, start_round):
    url = start_round()
    detail = f"{ADMIN}round/{Round.objects.get().pk}/change/"
    secrets = [SERVER_SEED, "7, 8, 10", NextSeed.objects.get().server_seed]

    for address in [detail, f"{ADMIN}round/?q=jogadora", f"{ADMIN}ledgerentry/", f"{ADMIN}wallet/"]:
        text = staff.get(address).text
        assert "jogadora" in text
        assert [secret for secret in secrets if secret in text] == []

    api.post(f"{url}abandon/")
    text = staff.get(detail).text
    assert [secret in text for secret in secrets] == [True, True, False]


@pytest.mark.parametrize(
    "address",
    [
        "round/?server_seed__startswith=0",
        "round/?layout__0=7",
        "ledgerentry/?round__server_seed__startswith=0",
        "wallet/?player__nextseed__server_seed__startswith=0",
    ],
)
def test_lists_cannot_be_filtered_by_a_secret(staff, address):
    assert staff.get(ADMIN + address).status_code == 400


@pytest.mark.parametrize("model", [Round, Wallet, LedgerEntry])
def test_records_are_read_only(staff, start_round, model):
    start_round()
    row = f"{ADMIN}{model._meta.model_name}/{model.objects.first().pk}/"

    assert staff.get(f"{row}change/").status_code == 200
    assert staff.post(f"{row}change/").status_code == 403
    assert staff.post(f"{row}delete/", {"post": "yes"}).status_code == 403


def test_staff_adjust_a_balance_by_an_entry(staff, player):
    form = {"wallet": player.pk, "amount": -1000, "reason": "Pedido da jogadora"}

    assert staff.get(f"{ADMIN}ledgerentry/add/?wallet={player.pk}").status_code == 200
    assert staff.post(f"{ADMIN}ledgerentry/add/", form).status_code == 302

    entry = LedgerEntry.objects.get(kind="adjustment")
    assert (entry.amount, entry.balance_after, entry.wallet.balance) == (-1000, 0, 0)
    assert "Pedido da jogadora" in staff.get(f"{ADMIN}ledgerentry/?wallet={player.pk}").text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"amount": -1001}, "The balance is 1000, and cannot go below zero."),
        ({"amount": 0}, "An adjustment of zero would change nothing."),
        ({"amount": 10**30}, "less than or equal to 1000000000"),
        ({"reason": " "}, "Say why the balance is being adjusted."),
        ({"wallet": ""}, "This field is required."),
    ],
)
def test_a_bad_adjustment_is_refused_in_words(staff, player, change, message):
    form = {"wallet": player.pk, "amount": 5, "reason": "Brinde"} | change

    assert message in staff.post(f"{ADMIN}ledgerentry/add/", form).text
    assert Wallet.objects.get(player=player).balance == 1000


def test_deleting_a_player_takes_their_rounds_and_ledger(staff, player, start_round):
    start_round()
    address = f"/admin/accounts/player/{player.pk}/delete/"
    next_seed = NextSeed.objects.get().server_seed

    text = staff.get(address).text
    assert SERVER_SEED not in text
    assert next_seed not in text
    assert staff.post(address, {"post": "yes"}).status_code == 302

    assert not Round.objects.exists()
    assert not LedgerEntry.objects.filter(wallet_id=player.pk).exists()
