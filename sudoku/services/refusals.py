from django.utils.translation import gettext_lazy as _

from site_config.refusals import Refusal


class GivenCell(Refusal):
    code = "given_cell"

    def __init__(self, cell: int) -> None:
        super().__init__(_("Cell %(cell)d is a given, and cannot change.") % {"cell": cell + 1})


class GamePaused(Refusal):
    code = "game_paused"
    detail = _("The game is paused. Resume it first.")


class GameOver(Refusal):
    code = "game_over"
    detail = _("This game has already ended.")


class NoPuzzle(Refusal):
    code = "no_puzzle"
    detail = _("No puzzle of this difficulty turned up. Try again, or choose another.")


class PauseNotAllowed(Refusal):
    code = "pause_not_allowed"
    detail = _("A daily puzzle or a challenge cannot be paused.")


class PuzzleInPlay(Refusal):
    code = "puzzle_in_play"
    detail = _("This puzzle is still in play: it is today’s daily, a challenge or a ranked game.")


class BoardChanged(Refusal):
    code = "board_changed"
    detail = _("The board changed while the hint was worked out. Nothing was charged: ask again.")
