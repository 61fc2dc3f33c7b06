from django.utils.translation import gettext_lazy as _

from site_config.refusals import Refusal


class RoundActive(Refusal):
    code = "round_active"
    detail = _("You already have a round in play. Finish it or abandon it first.")


class InsufficientBalance(Refusal):
    code = "insufficient_balance"
    detail = _("Your balance does not cover this stake.")


class CellNotAllowed(Refusal):
    code = "cell_not_allowed"


class RoundOver(Refusal):
    code = "round_over"
    detail = _("This round has already ended.")


class NothingRevealed(Refusal):
    code = "nothing_revealed"
    detail = _("Reveal at least one cell before cashing out.")


class RestoreNotAllowed(Refusal):
    code = "restore_not_allowed"
    detail = _("A balance can be restored only when it is below 10 and no round is in play.")
