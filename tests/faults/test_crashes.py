"""The server is killed in mid-play, again and again. Nothing is lost, and nothing done twice."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count
from threading import Event, Semaphore

import pytest

from tests.faults.clients import GAMES, ROUNDS, Client, moves_to_solve, rank_instant_solves
from tests.servers import ready_site, run_command, run_sql

PATIENCE = 120
# These go on changing after an answer, with no request about the round or the game.
MOVING = {"wallet", "seconds"}


class Gamer(Client):
    """Plays a script that yields requests, and that outlives each server."""

    def __init__(self, site, username):
        super().__init__(site, username)
        self.script = self.play()
        self.keys = map(str, count())
        self.pending = (*next(self.script), next(self.keys))
        self.answered = []
        self.latest = {}
        self.unchecked = set()

    def step(self):
        answer = self.post(*self.pending)
        self.answered.append((self.pending, answer))
        self.latest[answer["id"]] = answer
        self.unchecked.add(answer["id"])
        self.pending = (*self.script.send(answer), next(self.keys))

    def play_until(self, killed, progress):
        try:
            while True:
                self.step()
                progress.release()
        except (OSError, HTTPException):
            if not killed.is_set():
                raise

    def recover(self, site):
        self.site = site
        for request, answer in self.answered[-2:]:
            assert self.post(*request) == answer
        # The request that the kill cut short, which may or may not have been applied.
        self.step()
        self.check(self.unchecked)
        self.unchecked = set()

    def check(self, ids):
        for id_ in ids:
            stored, told = self.get(f"{self.path}{id_}/"), self.latest[id_]
            fields = (told.keys() & stored.keys()) - MOVING
            assert {name: stored[name] for name in fields} == {name: told[name] for name in fields}


class MinasGamer(Gamer):
    path = ROUNDS
    table = "minas_round"

    def play(self):
        self.coins = 1000
        while True:
            round_ = yield ROUNDS, {"stake": 10, "mines": 3}
            self.coins -= 10
            assert round_["wallet"]["balance"] == self.coins
            path = f"{ROUNDS}{round_['id']}/"
            while round_["status"] == "active" and len(before := round_["revealed"]) < 2:
                # A random reveal that was applied twice would open two cells.
                round_ = yield f"{path}reveal/", {"random": True}
                assert (round_["revealed"] if round_["hit"] else round_["revealed"][:-1]) == before
            if round_["status"] == "active":
                round_ = yield f"{path}cash-out/", None
            self.coins += round_["credited"]
            assert round_["wallet"]["balance"] == self.coins

    def check(self, ids):
        super().check(ids)
        assert self.balance() == self.coins


class SudokuGamer(Gamer):
    path = GAMES
    table = "sudoku_game"

    def play(self):
        self.points = 0
        while True:
            game = yield GAMES, {"preset": "facil"}
            moves = moves_to_solve(game)
            for part in range(4):
                board = list(game["board"])
                for move in moves[part::4]:
                    board[move["cell"] - 1] = str(move["value"])
                game = yield f"{GAMES}{game['id']}/moves/", {"moves": moves[part::4]}
                assert game["board"] == "".join(board)
            self.points += game["score"]

    def check(self, ids):
        super().check(ids)
        assert (self.score("sudoku") or 0) == self.points


def kill_in_mid_play(site, gamers, after_answers):
    killed, progress = Event(), Semaphore(0)
    with ThreadPoolExecutor(len(gamers)) as threads:
        playing = [threads.submit(gamer.play_until, killed, progress) for gamer in gamers]
        try:
            was_busy = all(progress.acquire(timeout=PATIENCE) for _ in range(after_answers))
        finally:
            killed.set()
            os.killpg(site.process.pid, signal.SIGKILL)
    for thread in playing:
        thread.result()
    assert was_busy


def play_through_kills(folder, total):
    gamers = []
    for kills in range(total + 1):
        # Every fifth kill takes the background worker too.
        worker = kills % 5 == 0
        with ready_site(folder, "--workers=1", worker=worker, TABULEIRO_RATE_LIMITS="off") as site:
            if not gamers:
                rank_instant_solves(folder)
                gamers = [
                    MinasGamer(site, "ana"),
                    MinasGamer(site, "bia"),
                    SudokuGamer(site, "caio"),
                ]
            for gamer in gamers:
                gamer.recover(site)
            if kills < total:
                kill_in_mid_play(site, gamers, after_answers=4 + kills % 7)
            else:
                for gamer in gamers:
                    gamer.check(gamer.latest)

    for kind in (MinasGamer, SudokuGamer):
        started = sum(len(gamer.latest) for gamer in gamers if isinstance(gamer, kind))
        assert run_sql(folder, f"SELECT count(*) FROM {kind.table}") == [(started,)]
    audit = run_command(folder, "audit")
    assert audit.returncode == 0, audit.stdout + audit.stderr


def test_every_answer_outlives_three_kills(tmp_path):
    play_through_kills(tmp_path, 3)


@pytest.mark.slow
def test_every_answer_outlives_twenty_kills_and_the_audit_sees_tampering(tmp_path):
    play_through_kills(tmp_path, 20)

    for tampering in (
        "UPDATE minas_ledgerentry SET amount = amount + {by} WHERE kind = 'opening'",
        "UPDATE leaderboards_standing SET score = score + {by} WHERE player_id = {ana}",
    ):
        ana = "(SELECT id FROM accounts_player WHERE username = 'ana')"
        run_sql(tmp_path, tampering.format(by=1, ana=ana))
        audit = run_command(tmp_path, "audit")
        assert audit.returncode == 1
        assert "Traceback" not in audit.stderr
        run_sql(tmp_path, tampering.format(by=-1, ana=ana))
