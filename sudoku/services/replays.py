"""Who may watch a game again, and how much of it they see."""

from dataclasses import dataclass
from uuid import UUID

from site_config.accounts.owners import Owner
from sudoku.models import Game
from sudoku.services.secrecy import in_play


@dataclass(frozen=True)
class Replay:
    game: Game
    is_own: bool
    name: str
    # Staff may be playing too, so of a puzzle still in play they see only which cells were filled.
    shows_digits: bool


def find(owner: Owner, game_id: UUID) -> Replay:
    """Raises `Game.DoesNotExist` for an open game, or one that is not the caller's to see."""
    ended = Game.objects.with_puzzle().select_related("player").filter(ended_at__isnull=False)
    game = ended.get(pk=game_id)
    name = str(game.player or "")
    if ended.owned_by(owner).filter(pk=game_id).exists():
        return Replay(game, is_own=True, name=name, shows_digits=True)
    if owner.player and owner.player.is_staff and owner.player.has_perm("sudoku.view_game"):
        is_secret = in_play().filter(pk=game.puzzle_id).exists()
        return Replay(game, is_own=False, name=name, shows_digits=not is_secret)
    raise Game.DoesNotExist
