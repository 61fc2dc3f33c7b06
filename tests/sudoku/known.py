"""One puzzle that the tests know by heart, and a way to have it dealt next."""

from sudoku.models import Puzzle
from sudoku.rules.generator import GradedPuzzle
from sudoku.services import pool

# From our generator. No digit follows without a cell forcing chain.
HARD = "002001800000203076700009102000547023000126000520938010805304201940012300231605700"
GAMES = "/api/v1/sudoku/games/"
SOLUTION = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
# Blank, counting from 1: cells 1, 2 and 3 (for 1, 2 and 3), 41 (for 9) and 81 (for 5).
GIVENS = "000" + SOLUTION[3:40] + "0" + SOLUTION[41:80] + "0"
ANSWERS = {1: 1, 2: 2, 3: 3, 41: 9, 81: 5}


def stock_pool(count=1, rating=12):
    for _ in range(count):
        pool.add(Puzzle.of(GradedPuzzle(GIVENS, SOLUTION, rating)))


class Played:
    """A game, driven through the API."""

    def __init__(self, client, preset="facil", **instead):
        self.client = client
        self.id = client.post(GAMES, instead or {"preset": preset}).json()["id"]
        self.url = f"{GAMES}{self.id}/"

    def get(self):
        return self.client.get(self.url).json()

    def post(self, action, body=None, **options):
        return self.client.post(f"{self.url}{action}/", body, **options)

    def fill(self, values, **options):
        moves = [{"cell": cell, "value": value} for cell, value in values.items()]
        return self.post("moves", {"moves": moves}, **options)

    def hint(self, kind):
        return self.post("hints", {"kind": kind}).json()

    def solve(self):
        return self.fill(ANSWERS).json()


def leaders(client, slug="sudoku", **query):
    rows = client.get(f"/api/v1/leaderboards/{slug}/", query).json()["results"]
    return [(row["username"], row["score"]) for row in rows]


def refusal(response):
    return response.status_code, response.json()["code"]
