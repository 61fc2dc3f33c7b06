import csv
import io
import random
from fractions import Fraction

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from minas.models import NextSeed, Round, Wallet
from minas.rules.coins import STAKES
from minas.rules.layouts import MINE_COUNTS
from minas.services import history, rounds, wallets
from minas.views.history import EXPORTS
from site_config.accounts.owners import Owner
from tests.minas.rigging import SERVER_SEED, play

PAGE = "/minas/history/"
LEDGER = "/api/v1/minas/ledger/"
STATISTICS = "/api/v1/minas/statistics/"


def download(client, name, language="en", separator=","):
    response = client.get(f"{PAGE}{name}.csv", headers={"Accept-Language": language})
    content = b"".join(response.streaming_content)
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


@pytest.mark.parametrize("who", ["api", "guest_api"])
def test_statistics_are_exact_and_leave_the_active_round_out(request, who, start_round):
    client = request.getfixturevalue(who)
    assert client.get(STATISTICS).json()["return_rate"] is None
    client.post(f"{start_round(client, revealed=[4])}cash-out/")
    client.post(f"{start_round(client, stake=10)}reveal/", {"cell": 7})
    start_round(client, revealed=[4])

    assert client.get(STATISTICS).json() == {
        "rounds": 2,
        "cashed_out": 1,
        "staked": 30,
        "returned": "3589/140",
        "return_rate": "3589/4200",
        "profit": -5,
        "best_multiplier": "3589/2800",
    }
    page = client.get(PAGE)
    assert "85.45%" in page.text
    curves = {"api": [1000, 980, 1005, 995, 975], "guest_api": [0, 5, -5]}
    assert page.context["curve"] == curves[who]


def test_a_thousand_rounds_lose_no_fraction_of_a_coin(player, set_balance, monkeypatch):
    chance, owner, returned, staked = random.Random(5), Owner(player=player), Fraction(0), 0
    set_balance(100_000)
    rounds.commit_to_next_round(owner=owner)
    NextSeed.objects.update(server_seed=SERVER_SEED)
    monkeypatch.setattr(rounds, "new_server_seed", lambda: chance.randbytes(32).hex())
    for _ in range(1000):
        stake, mines = chance.choice(STAKES), chance.choice(MINE_COUNTS)
        round_ = rounds.start(owner=owner, stake=stake, mines=mines)
        for _ in range(chance.randint(1, 3)):
            if round_.is_active:
                cell = chance.choice(round_.odds.allowed)
                round_ = rounds.reveal(owner=owner, round_id=round_.pk, cell=cell)
        if round_.is_active:
            round_ = rounds.cash_out(owner=owner, round_id=round_.pk)
        returned, staked = returned + round_.gross_return, staked + stake

    wallet, totals = Wallet.objects.get(), history.statistics_of(owner)
    credited = sum(wallet.entries.filter(kind="payout").values_list("amount", flat=True))
    assert returned == credited + Fraction(wallet.remainder) == Fraction(totals.returned)
    assert wallet.balance - 100_000 == credited - staked == totals.profit
    assert Fraction(wallet.remainder).denominator > 10**50
    assert len(history.latest_balances(player)) == 500


def test_the_ledger_is_its_owners_and_comes_newest_first(api, player, stranger_api, guest_api):
    round_id = str(play(player).pk)

    entries = api.get(LEDGER).json()["results"]

    assert [(e["kind"], e["amount"], e["balance_after"], e["round"]) for e in entries] == [
        ("payout", 25, 1005, round_id),
        ("stake", -20, 980, round_id),
        ("opening", 1000, 1000, None),
    ]
    assert len(stranger_api.get(LEDGER).json()["results"]) == 1
    assert guest_api.get(LEDGER).status_code == 401
    for page in ["ledger/", "ledger.csv"]:
        assert guest_api.get(PAGE + page).status_code == 302


def test_a_long_history_is_paged_in_as_many_queries_as_a_short_one(api, player, settings):
    # A rate's first use in its window takes more queries than the later ones.
    settings.RATE_LIMITS_ON = False

    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            for address in [PAGE, f"{PAGE}ledger/", LEDGER, STATISTICS]:
                assert api.get(address).status_code == 200
            download(api, "rounds")
            download(api, "ledger")
        return len(queries)

    played = [play(player)]
    when_short = count_queries()
    played += [play(player) for _ in range(29)]

    assert count_queries() == when_short
    first = api.get(PAGE).context
    second = api.get(first["older"]).context
    assert [row[0] for row in first["rows"] + second["rows"]] == played[::-1]
    assert (len(first["rows"]), second["older"]) == (20, None)
    assert len(api.get(api.get(LEDGER).json()["next"]).json()["results"]) == 11


@pytest.mark.parametrize("cursor", ["x", "cD14", "cD0lMDA=", "bz0tMQ=="])
def test_a_damaged_cursor_is_refused(api, cursor):
    statuses = [
        api.get(f"{a}?cursor={cursor}").status_code for a in [PAGE, f"{PAGE}ledger/", LEDGER]
    ]
    assert statuses == [404, 404, 400]


def test_only_its_owner_replays_or_exports_a_round(api, player, stranger_api, guest_api):
    address = f"{PAGE}{play(player).pk}/"

    assert api.get(address).status_code == 200
    for other in [stranger_api, guest_api]:
        assert (other.get(address).status_code, download(other, "rounds")) == (404, [])


def test_an_export_follows_the_language(api, player):
    play(player)

    [english], [portuguese] = download(api, "rounds"), download(api, "rounds", "pt-BR", ";")

    assert list(english.values())[3:14] == [
        *["cashed out", "1", "20", "3", "4", ""],
        *["25.63", "3589", "140", "25", "7 8 10"],
    ]
    assert (english["server seed"], english["client seed"]) == (SERVER_SEED, "abc")
    assert (portuguese["retorno bruto"], portuguese["aposta"]) == ("25,63", "20")


def test_seeds_and_reasons_stay_text(api, player):
    text = '=HYPERLINK("x";"<b>ç</b>"),1'
    play(player)
    Round.objects.update(client_seed=text)
    wallets.adjust_balance(player=player, amount=-5, reason=text)

    assert download(api, "rounds")[0]["client seed"] == f"'{text}"
    entry = download(api, "ledger")[0]
    assert (entry["reason"], entry["amount"]) == (f"'{text}", "-5")
    assert "&lt;b&gt;ç" in api.get(f"{PAGE}ledger/").text


def test_exports_are_limited(api, settings, monkeypatch):
    settings.RATE_LIMITS_ON = True
    monkeypatch.setattr("site_config.accounts.rate_limits.time.time", lambda: 1_800_000_000)
    for _ in range(EXPORTS.per_player):
        download(api, "rounds")

    assert api.get(f"{PAGE}ledger.csv").status_code == 429


def test_the_history_says_that_a_round_is_still_open(guest_api, start_round):
    route = start_round(guest_api)
    assert "One round is still open" in guest_api.get(PAGE).text

    guest_api.post(f"{route}abandon/")

    assert "One round is still open" not in guest_api.get(PAGE).text
