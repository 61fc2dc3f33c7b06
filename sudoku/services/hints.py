"""Selling hints. What a hint showed stays on the game, so it comes back after a reload."""

from dataclasses import dataclass
from uuid import UUID

from django.db import transaction

from site_config.accounts.owners import Owner
from sudoku.models import Game, HintKind
from sudoku.rules.play import wrong_cells
from sudoku.services.games import lock_active

# Bounds a game's size. At the default costs the score is 0 long before a board is forgotten.
BOARDS_REMEMBERED = 200


@dataclass(frozen=True)
class Purchase:
    game: Game
    kind: HintKind
    charged: int


@transaction.atomic
def buy(*, owner: Owner, game_id: UUID, kind: HintKind) -> Purchase:
    game = lock_active(owner, game_id)
    charged = 0 if game.has_paid_for(kind) else game.cost_of(kind)
    game.hint_cost += charged
    others = [board for board in game.hinted_boards.get(kind, []) if board != game.board]
    game.hinted_boards[kind.value] = [*others, game.board][-BOARDS_REMEMBERED:]
    if kind is HintKind.ERRORS:
        game.marked_wrong = sorted(wrong_cells(game.board, game.puzzle.solution))
    game.save(update_fields=["hint_cost", "hinted_boards", "marked_wrong"])
    return Purchase(game, kind, charged)
