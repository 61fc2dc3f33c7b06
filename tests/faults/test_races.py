"""Requests that arrive together at two workers leave one consistent result."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from threading import Barrier
from uuid import uuid4

import pytest

from tests.faults.clients import GAMES, ROUNDS, Client, moves_to_solve, rank_instant_solves
from tests.minas.rigging import SERVER_SEED
from tests.servers import ready_site, run_command, run_sql

CROWD = 32
TEN_COINS = {"stake": 10, "mines": 3}

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("races")


@pytest.fixture(scope="module")
def site(folder):
    with ready_site(folder, "--workers=2", worker=True, TABULEIRO_RATE_LIMITS="off") as site:
        rank_instant_solves(folder)
        yield site
        audit = run_command(folder, "audit")
        assert audit.returncode == 0, audit.stdout + audit.stderr


@pytest.fixture
def client(site):
    return Client(site, f"p{uuid4().hex[:12]}")


@pytest.fixture
def open_round(client, folder):
    """Stake 100 with mines on 7, 8 and 10, reveal cell 4, and return the round's path."""

    def start():
        client.get("minas/commitment/")
        run_sql(folder, f"UPDATE minas_nextseed SET server_seed = '{SERVER_SEED}'")
        round_ = client.post(ROUNDS, {"stake": 100, "mines": 3, "client_seed": "abc"})
        path = f"{ROUNDS}{round_['id']}/"
        client.post(f"{path}reveal/", {"cell": 4})
        return path

    return start


def together(client, requests):
    """Each request is a path, then perhaps a body and a key. Answers keep their order."""
    gate = Barrier(len(requests))

    def send(request):
        gate.wait(120)
        return client.send(*request)

    with ThreadPoolExecutor(len(requests)) as threads:
        answers = list(threads.map(send, requests))
    assert max(answer.status for answer in answers) < 500, client.site.errors.read_text()
    return answers


def outcomes(answers):
    return Counter(a.json()["code"] if a.status >= 400 else a.status for a in answers)


def ledger(folder, client, kind):
    rows = run_sql(
        folder,
        "SELECT amount FROM minas_ledgerentry JOIN accounts_player p ON p.id = wallet_id"
        f" WHERE username = '{client.username}' AND kind = '{kind}'",
    )
    return [amount for (amount,) in rows]


def lose(client, stakes):
    for stake in stakes:
        round_ = client.post(ROUNDS, {"stake": stake, "mines": 3})
        client.post(f"{ROUNDS}{round_['id']}/abandon/")


def test_parallel_cash_outs_pay_once(client, folder, open_round):
    answers = together(client, [(f"{open_round()}cash-out/",)] * CROWD)

    assert outcomes(answers) == {200: CROWD}
    assert {(a.json()["credited"], a.json()["wallet"]["balance"]) for a in answers} == {(128, 1028)}
    assert ledger(folder, client, "payout") == [128]
    assert (client.balance(), client.score("minas-profit")) == (1028, 28)


@pytest.mark.parametrize(
    ("cell", "endings"),
    [
        (7, [("cashed_out", [4], None, "round_over", 200), ("lost", [4], 7, 200, "round_over")]),
        (1, [("cashed_out", [4], None, "round_over", 200), ("cashed_out", [4, 1], None, 200, 200)]),
    ],
    ids=["of a mine", "of a gem"],
)
def test_a_cash_out_racing_a_reveal_ends_the_round_one_way(
    client, folder, open_round, cell, endings
):
    payouts = []
    for turn in range(8):
        path = open_round()
        order = 1 if turn % 2 else -1
        requests = [(f"{path}reveal/", {"cell": cell}), (f"{path}cash-out/",)]
        reveal, cash_out = together(client, requests[::order])[::order]

        round_ = client.get(path)
        ending = round_["status"], round_["revealed"], round_["hit"]
        assert (*ending, *outcomes([reveal]), *outcomes([cash_out])) in endings
        if cash_out.status == 200:
            assert cash_out.json() == round_
            payouts.append(round_["credited"])

    assert sorted(ledger(folder, client, "payout")) == sorted(payouts)
    assert client.balance() == 200 + sum(payouts)


def test_parallel_starts_spend_the_last_ten_coins_once(client):
    lose(client, [100] * 9 + [50, 20, 20])

    answers = together(client, [(ROUNDS, TEN_COINS)] * CROWD)

    assert outcomes(answers) == {201: 1, "round_active": CROWD - 1}
    assert len(client.get(f"{ROUNDS}?status=active")["results"]) == 1
    assert client.balance() == 0


def test_parallel_restores_refill_once(client, folder):
    lose(client, [100] * 10)

    answers = together(client, [("minas/wallet/restore/",)] * CROWD)

    assert outcomes(answers) == {200: 1, "restore_not_allowed": CROWD - 1}
    assert ledger(folder, client, "restore") == [1000]
    assert client.balance() == 1000


@pytest.mark.parametrize(
    ("path", "body"), [(ROUNDS, TEN_COINS), (GAMES, {"preset": "facil"})], ids=["minas", "sudoku"]
)
def test_parallel_starts_with_one_key_all_get_the_one_answer(client, path, body):
    answers = together(client, [(path, body, "double click")] * CROWD)

    assert outcomes(answers) == {201: CROWD}
    [started] = client.get(path)["results"]
    assert {answer.json()["id"] for answer in answers} == {started["id"]}


def test_parallel_final_moves_score_once(client):
    game = client.post(GAMES, {"preset": "facil"})
    path = f"{GAMES}{game['id']}/"
    *earlier, final = moves_to_solve(game)
    client.post(f"{path}moves/", {"moves": earlier})

    answers = together(client, [(f"{path}moves/", {"moves": [final]})] * CROWD)

    assert outcomes(answers) == {200: 1, "game_over": CROWD - 1}
    game = client.get(path)
    assert (game["status"], game["ranking"]) == ("solved", "ranked")
    assert client.score("sudoku") == client.score("sudoku-facil") == game["score"]


def test_parallel_moves_on_different_cells_are_all_kept(client):
    game = client.post(GAMES, {"preset": "facil"})
    path = f"{GAMES}{game['id']}/"
    moves = moves_to_solve(game)

    answers = together(client, [(f"{path}moves/", {"moves": [move]}) for move in moves])

    assert Counter(a.json()["status"] for a in answers) == {"active": len(moves) - 1, "solved": 1}
    assert client.score("sudoku") == client.get(path)["score"]


@pytest.mark.parametrize(
    "spots",
    [[(10, 10)] * CROWD, [(x, y) for x in range(10, 18) for y in range(10, 14)]],
    ids=["on one spot", "overlapping"],
)
def test_parallel_placements_never_share_a_cell(client, spots):
    flat = {"name": "Plano", "width": 32, "height": 32, "surface_metal": 5, "deposits": []}
    map_ = client.post("extratores/maps/", flat)
    plan = client.post("extratores/plans/", {"map": map_["id"], "name": "Corrida"})
    path = f"extratores/plans/{plan['id']}/"

    answers = together(
        client, [(f"{path}placements/", {"type": "armmex", "x": x, "y": y}) for x, y in spots]
    )

    def overlap(one, other):
        return abs(one[0] - other[0]) < 3 and abs(one[1] - other[1]) < 3

    placed = [(placement["x"], placement["y"]) for placement in client.get(path)["placements"]]
    accepted = [spot for spot, answer in zip(spots, answers, strict=True) if answer.status == 201]
    assert outcomes(answers) == {201: len(placed), "overlap": CROWD - len(placed)}
    assert sorted(placed) == sorted(accepted)
    assert not any(overlap(*pair) for pair in combinations(placed, 2))
    assert all(any(overlap(spot, kept) for kept in placed) for spot in spots)
