"""Who may watch a game again, and how much of it they see."""

from dataclasses import dataclass
from uuid import UUID

from site_config.accounts.owners import Owner
from sudoku.models import Challenge, Entry, Game
from sudoku.services import secrecy


@dataclass(frozen=True, kw_only=True)
class Replay:
    game: Game
    # The row that leads back to a challenge's table.
    entry: Entry | None = None
    is_own: bool = False
    # Staff may be playing too, so of a puzzle still in play they see only which cells were filled.
    shows_digits: bool = True
    marks_errors: bool

    @property
    def name(self) -> str:
        return str(self.entry or self.game.player or "")


def find(owner: Owner, game_id: UUID) -> Replay:
    """Raises `Game.DoesNotExist` for an open game, or one that is not the caller's to see."""
    ended = Game.objects.with_puzzle().select_related("player").filter(ended_at__isnull=False)
    game = ended.get(pk=game_id)
    if game.is_owned_by(owner):
        entries = game.entries.filter(challenge__in=Challenge.objects.visible_to(owner))
        return Replay(
            game=game,
            entry=entries.order_by("joined_at").last(),
            is_own=True,
            marks_errors=secrecy.may_see_solution(owner, game),
        )
    if entry := secrecy.rivals_entry(owner, game):
        return Replay(game=game, entry=entry, marks_errors=True)
    if owner.player and owner.player.is_staff and owner.player.has_perm("sudoku.view_game"):
        is_secret = secrecy.in_play().filter(pk=game.puzzle_id).exists()
        return Replay(game=game, shows_digits=not is_secret, marks_errors=not is_secret)
    raise Game.DoesNotExist
