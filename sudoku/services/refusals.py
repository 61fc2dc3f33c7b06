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
