"""A signed-in player of a real server."""

from sudoku.rules.solver import solutions
from tests.servers import run_sql

ROUNDS = "minas/rounds/"
GAMES = "sudoku/games/"


class Client:
    def __init__(self, site, username):
        self.site = site
        self.username = username
        self.headers = site.sign_up(username)

    def get(self, path):
        answer = self.site.get(f"/api/v1/{path}", **self.headers)
        assert answer.status == 200, answer.text
        return answer.json()

    def send(self, path, body=None, key=None):
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        return self.site.post(f"/api/v1/{path}", body, **headers)

    def post(self, path, body=None, key=None):
        answer = self.send(path, body, key)
        assert answer.status in (200, 201), f"{path}: {answer.text}"
        return answer.json()

    def balance(self):
        return self.get("minas/wallet/")["balance"]

    def score(self, board):
        row = self.get(f"leaderboards/{board}/")["me"]
        return row and row["score"]


def moves_to_solve(game):
    [solution] = solutions(game["givens"])
    blanks = [index for index, digit in enumerate(game["givens"]) if digit == "0"]
    return [{"cell": index + 1, "value": int(solution[index])} for index in blanks]


def rank_instant_solves(folder):
    """Or else whether a game is held for review would depend on the machine's speed."""
    run_sql(folder, "UPDATE sudoku_difficultypreset SET min_seconds = 0")
