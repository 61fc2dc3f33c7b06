from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from minas.models import LedgerEntry, Round, Statistics, Wallet
from minas.services import rounds, wallets
from minas.services.audit import mismatches
from site_config.leaderboards.models import Standing
from tests.minas.rigging import play


@pytest.fixture(autouse=True)
def _played(player, guest_api):
    play(player)
    play(player, cells=(7,))
    play(player, end=rounds.abandon)
    wallets.adjust_balance(player=player, amount=5, reason="prize")
    play(player, end=None)
    started = guest_api.post("/api/v1/minas/rounds/", {"stake": 20, "mines": 3}).json()
    guest_api.post(f"/api/v1/minas/rounds/{started['id']}/abandon/")


def output_of(command):
    call_command(command, stdout=(output := StringIO()))
    return output.getvalue()


def test_honest_play_passes():
    assert output_of("audit") == "No mismatches.\n"


@pytest.mark.parametrize(
    ("model", "change", "finding"),
    [
        (Wallet, {"balance": 7}, "the balance is 7, but the ledger adds up to 950"),
        (Wallet, {"remainder": "1/2"}, "the remainder is 1/2, and should be 89/140"),
        (LedgerEntry, {"amount": F("amount") * 2}, "is 40, and should be 20"),
        (LedgerEntry, {"balance_after": 3}, "is 3, and should be 1000"),
        (Round, {"revealed": [4, 5]}, "the sum of the payouts is 25"),
        (Round, {"revealed": [99]}, "a value that the rules cannot produce"),
        (Round, {"revealed": [99]}, "minas-multiplier has a result that cannot be scored"),
        (Statistics, {"rounds": 9}, "the count of rounds is 9, and should be 3"),
        (Statistics, {"staked": 9}, "the total staked is 9, and should be 20"),
        (Standing, {"score": 9}, "but the results give -35 at"),
        (Standing, {"board": F("id")}, "has standings, but no longer exists"),
    ],
)
def test_an_altered_row_is_named(model, change, finding):
    model.objects.update(**change)

    with pytest.raises(CommandError, match="Mismatches found"):
        call_command("audit", stdout=(output := StringIO()))

    assert finding in output.getvalue()


def test_a_missing_wallet_and_anothers_round_are_named(make_player):
    other = make_player("outra")
    Round.objects.filter(player__isnull=False, status="lost").update(player=other)
    Wallet.objects.filter(player=other).delete()

    findings = "\n".join(mismatches())

    assert f"player {other.pk}: has no wallet" in findings
    assert "which is someone else's" in findings


def test_rebuilding_mends_wrong_missing_and_stray_standings():
    Standing.objects.filter(board="minas-profit", period="all").update(score=9)
    Standing.objects.filter(board="minas-multiplier", period="all").update(board="gone")

    assert output_of("rebuild_standings") == "Standings corrected: 3.\n"
    assert output_of("audit") == "No mismatches.\n"
