"""What staff decide about a score. Each returns whether the game was one that it applies to."""

from django.db import transaction

from site_config.accounts.owners import Owner
from sudoku.models import Game
from sudoku.services import standings


def approve(game: Game) -> bool:
    return _rerank(game, among=[Game.Ranking.HELD], to=Game.Ranking.RANKED)


def void(game: Game) -> bool:
    return _rerank(game, among=[Game.Ranking.HELD, Game.Ranking.RANKED], to=Game.Ranking.VOID)


@transaction.atomic
def _rerank(game: Game, *, among: list[Game.Ranking], to: Game.Ranking) -> bool:
    Owner(player=game.player).lock()
    eligible = Game.objects.filter(pk=game.pk, status=Game.Status.SOLVED, ranking__in=among)
    if not eligible.update(ranking=to):
        return False
    standings.recount(game)
    return True
