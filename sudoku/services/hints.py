"""Selling hints. What a hint showed stays on the game, so it comes back after a reload."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import transaction

from site_config.accounts.owners import Owner
from sudoku.models import Game, HintKind
from sudoku.rules.play import wrong_cells
from sudoku.rules.step_records import hardest_technique
from sudoku.services import grading
from sudoku.services.challenges import progress
from sudoku.services.games import active, lock_active
from sudoku.services.refusals import BoardChanged

# Bounds a game's size. At the default costs the score is 0 long before a board is forgotten.
BOARDS_REMEMBERED = 200


@dataclass(frozen=True)
class Purchase:
    game: Game
    kind: HintKind
    charged: int


@dataclass(frozen=True)
class PreparedStep:
    board: str
    hint: dict[str, Any]


def prepare_step(*, owner: Owner, game_id: UUID) -> PreparedStep:
    """This can be slow: call it outside any transaction, and pass the result to `buy`."""
    game = active(owner, game_id)
    if game.step_hint and game.last_hinted_board(HintKind.STEP) == game.board:
        return PreparedStep(game.board, game.step_hint)
    return PreparedStep(game.board, grading.next_hint(owner, game.puzzle, game.board))


@transaction.atomic
def buy(
    *, owner: Owner, game_id: UUID, kind: HintKind, step: PreparedStep | None = None
) -> Purchase:
    game = lock_active(owner, game_id)
    if kind is HintKind.STEP:
        if step is None or step.board != game.board:
            raise BoardChanged
        game.step_hint = step.hint
        if not game.has_paid_for(kind):
            technique = hardest_technique(step.hint)
            game.steps_bought[technique] = game.steps_bought.get(technique, 0) + 1
    charged = 0 if game.has_paid_for(kind) else game.cost_of(kind)
    game.hint_cost += charged
    others = [board for board in game.hinted_boards.get(kind, []) if board != game.board]
    game.hinted_boards[kind.value] = [*others, game.board][-BOARDS_REMEMBERED:]
    if kind is HintKind.ERRORS:
        game.marked_wrong = sorted(wrong_cells(game.board, game.puzzle.solution))
    game.save(
        update_fields=["hint_cost", "hinted_boards", "marked_wrong", "step_hint", "steps_bought"]
    )
    progress.record(game)
    return Purchase(game, kind, charged)
