import hashlib
from dataclasses import replace

import pytest

from minas.api.play import FIRST_COMMITMENTS, NEW_ROUNDS, RoundViewSet
from minas.models import NextSeed, Round, Wallet
from minas.rules.draw import draw_layout

ROUNDS = "/api/v1/minas/rounds/"
COMMITMENT = "/api/v1/minas/commitment/"
TERMS = {"stake": 20, "mines": 3}


def test_starting_takes_the_stake(api):
    response = api.post(ROUNDS, TERMS)

    assert response.status_code == 201
    assert response.json().items() >= {
        "status": "active",
        "revealed": [],
        "hit": None,
        "gross_return": "97/5",
        "credited": 0,
        "wallet": {"balance": 980, "remainder": "0"},
        "client_seed": "tabuleiro",
        "server_seed": None,
        "layout": None,
        "ended_at": None,
    }.items()  # fmt: skip


def test_a_guest_plays_without_a_wallet(guest_api):
    round_ = guest_api.post(ROUNDS, TERMS).json()

    assert (round_["status"], round_["wallet"], round_["credited"]) == ("active", None, None)


@pytest.mark.parametrize("who", ["api", "guest_api"])
def test_the_round_is_drawn_from_the_seed_committed_before_it(request, who):
    client = request.getfixturevalue(who)
    commitment = client.get(COMMITMENT).json()["commitment"]
    assert client.get(COMMITMENT).json()["commitment"] == commitment

    started = client.post(ROUNDS, {"stake": 10, "mines": 5, "client_seed": " ação "}).json()
    ended = client.post(f"{ROUNDS}{started['id']}/abandon/").json()

    assert started["commitment"] == commitment
    assert hashlib.sha256(ended["server_seed"].encode()).hexdigest() == commitment
    assert ended["client_seed"] == " ação "
    assert tuple(ended["layout"]) == draw_layout(ended["server_seed"], " ação ", 5)
    assert client.get(COMMITMENT).json()["commitment"] != commitment


def test_an_active_round_is_reported_before_a_short_balance(api, set_balance):
    set_balance(20)
    api.post(ROUNDS, TERMS)

    response = api.post(ROUNDS, TERMS)

    assert (response.status_code, response.json()["code"]) == (409, "round_active")


def test_a_short_balance_changes_nothing(api, set_balance):
    set_balance(19)
    commitment = api.get(COMMITMENT).json()

    response = api.post(ROUNDS, TERMS)

    assert (response.status_code, response.json()["code"]) == (409, "insufficient_balance")
    assert not Round.objects.exists()
    assert api.get(COMMITMENT).json() == commitment


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("stake", stake) for stake in [15, "20", None, [20], 10**30]),
        *(("mines", mines) for mines in [2, 6, True, 3.5]),
        *(("client_seed", seed) for seed in ["", "x" * 65, "a\nb", "a\0", 7, None]),
    ],
)
def test_bad_terms_are_refused(api, field, value):
    response = api.post(ROUNDS, TERMS | {field: value})

    assert (response.status_code, list(response.json()["errors"])) == (400, [field])
    assert not Round.objects.exists()


def test_a_retry_takes_one_stake(api):
    first, again = (api.post(ROUNDS, TERMS, headers={"Idempotency-Key": "k"}) for _ in range(2))

    assert (again.status_code, again.json()) == (201, first.json())
    assert api.get("/api/v1/minas/wallet/").json()["balance"] == 980


def test_a_missing_wallet_is_a_logged_fault_and_not_a_404(api, player, caplog):
    Wallet.objects.filter(player=player).delete()
    api.raise_request_exception = False

    answers = [api.post(ROUNDS, TERMS), api.get("/api/v1/minas/wallet/")]

    assert [answer.json()["code"] for answer in answers] == ["server_error"] * 2
    assert "Wallet matching query does not exist" in caplog.text


def test_starts_are_limited_and_moves_are_not(api, start_round, monkeypatch, time_machine):
    time_machine.move_to(0, tick=False)
    monkeypatch.setattr(RoundViewSet, "limits", {"create": replace(NEW_ROUNDS, per_player=1)})
    url = start_round(revealed=[1, 2, 3])

    assert api.post(f"{url}cash-out/").status_code == 200
    assert api.post(ROUNDS, TERMS).status_code == 429


def test_only_a_first_commitment_counts_against_the_limit(make_api, monkeypatch, time_machine):
    time_machine.move_to(0, tick=False)
    monkeypatch.setattr(
        "minas.api.play.FIRST_COMMITMENTS", replace(FIRST_COMMITMENTS, per_address=1)
    )
    first, second = make_api(), make_api()

    statuses = [guest.get(COMMITMENT).status_code for guest in [first, first, second, first]]

    assert statuses == [200, 200, 429, 200]
    assert NextSeed.objects.count() == 1


@pytest.mark.parametrize(
    "body", ['{"stake": 20,', "[]", r'{"stake": 20, "mines": 3, "client_seed": "\ud800"}']
)
def test_a_broken_body_starts_nothing(api, body):
    response = api.post(ROUNDS, body, content_type="application/json")

    assert (response.status_code, response.json()["code"]) == (400, "invalid")
    assert not Round.objects.exists()


def test_a_start_gives_the_next_rounds_commitment(api):
    started = api.post("/api/v1/minas/rounds/", {"stake": 20, "mines": 3}).json()

    assert started["next_commitment"] == api.get(COMMITMENT).json()["commitment"]
    assert started["next_commitment"] != started["commitment"]
