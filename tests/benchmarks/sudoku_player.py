"""A signed-in player who types Sudoku digits as the page does, and never ends the game."""

import json
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from tests.benchmarks.heavy_data import API, GIVENS, made

BLANKS = [cell for cell, digit in enumerate(GIVENS, 1) if digit == "0"][:-1]


class SudokuPlayer:
    """It can be sent to another process until its first move."""

    def __init__(self, site, username):
        headers = site.sign_up(username)
        self._game = made(site, "sudoku/games/", {"puzzle": GIVENS}, headers)
        self._headers = headers | {"Content-Type": "application/json"}
        self._connection = HTTPConnection(urlsplit(site.url).netloc, timeout=60)
        self._turn = 0

    def move(self):
        """Whether it was accepted."""
        self._turn += 1
        cell = BLANKS[self._turn % len(BLANKS)]
        move = {"cell": cell, "value": self._turn % 9 + 1, "sequence": self._turn, "writer": "a"}
        move |= {"was": int(self._game["board"][cell - 1]), "revision": self._game["revision"]}
        path = f"{API}sudoku/games/{self._game['id']}/moves/"
        try:
            self._connection.request(
                "POST", path, json.dumps({"moves": [move]}).encode(), self._headers
            )
            answer = self._connection.getresponse()
            body = answer.read()
        except (OSError, HTTPException):
            self.hang_up()
            return False
        if answer.status == 200:
            self._game = json.loads(body)
        return answer.status == 200

    def hang_up(self):
        self._connection.close()
