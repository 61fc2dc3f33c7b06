"""A challenge on the known puzzle, driven through the API."""

from tests.sudoku.known import GAMES, Played, stock_pool

CHALLENGES = "/api/v1/sudoku/challenges/"


class Hosted:
    def __init__(self, host, **body):
        if "game" not in body:
            stock_pool()
            body["preset"] = "facil"
        made = host.post(CHALLENGES, body)
        assert made.status_code == 201, made.text
        self.host, self.made = host, made.json()
        self.id = self.made["id"]
        self.url, self.page = f"{CHALLENGES}{self.id}/", f"/sudoku/challenges/{self.id}/"

    def get(self, client=None):
        return (client or self.host).get(self.url).json()

    def post(self, action, client=None, **body):
        return (client or self.host).post(f"{self.url}{action}/", body)

    def play(self, client, **body):
        """Join, and return the game."""
        joined = self.post("join", client, **body)
        assert joined.status_code == 200, joined.text
        return Attempt(client, joined.json()["game"]["id"])

    def remove(self, name, client=None):
        [entry] = [row["id"] for row in self.get()["results"] if row["name"] == name]
        return (client or self.host).delete(f"{self.url}entries/{entry}/")

    def table(self, *fields):
        return [tuple(row[field] for field in fields) for row in self.get()["results"]]


class Attempt(Played):
    def __init__(self, client, game_id):
        self.client, self.id, self.url = client, game_id, f"{GAMES}{game_id}/"
