from dataclasses import replace
from datetime import datetime

import pytest

from site_config import games
from site_config.leaderboards import services
from site_config.leaderboards.boards import Board, Ranking, Result


class Contest:
    """A game of its own with three boards, so that these tests need no real one."""

    def __init__(self, make_player):
        self.make_player = make_player
        self.players = {}
        self.results = []
        self.total = self.board("total", Ranking.SUM)
        self.best = self.board("best", Ranking.BEST)
        self.fine = self.board("fine", Ranking.BEST, decimals=3, unit="×")
        self.boards = [self.total, self.best, self.fine]

    def board(self, slug, ranking, **options):
        return Board(
            slug=slug,
            name=slug.title(),
            description="",
            play_url="/",
            ranking=ranking,
            results=lambda player_id: [
                result for result in self.results if player_id in (None, result.player_id)
            ],
            **options,
        )

    def score(self, username, score, started="2026-03-04T12:00-03:00", ended=None):
        if username not in self.players:
            self.players[username] = self.make_player(username)
        result = Result(
            player_id=self.players[username].pk,
            score=score,
            started_at=datetime.fromisoformat(started),
            ended_at=datetime.fromisoformat(ended or started),
        )
        self.results.append(result)
        for board in self.boards:
            services.record(board, result)


@pytest.fixture
def contest(make_player, monkeypatch):
    contest = Contest(make_player)
    for game in games.installed():
        boards = contest.boards if game.slug == "minas" else []
        monkeypatch.setitem(games._registry, game.slug, replace(game, boards=boards.copy))
    return contest
