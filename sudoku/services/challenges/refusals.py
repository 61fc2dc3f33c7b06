from django.utils.translation import gettext_lazy as _

from site_config.refusals import Refusal


class ChallengeClosed(Refusal):
    code = "challenge_closed"
    detail = _("This challenge has closed.")


class ChallengeFull(Refusal):
    code = "challenge_full"
    detail = _("This challenge is full.")


class NameTaken(Refusal):
    code = "name_taken"
    detail = _("That name belongs to an account, or is already in the table. Choose another.")


class EntryRemoved(Refusal):
    code = "entry_removed"
    detail = _("The host removed you from this challenge.")


class GameNotSolved(Refusal):
    code = "game_not_solved"
    detail = _("Only a game that you solved can become a challenge.")


class NotTheHost(Refusal):
    status = 403
    code = "permission_denied"
    detail = _("Only the challenge’s host can do that.")


class NotTheClubsOwner(Refusal):
    """Otherwise any member could add one solved game to the club's table again and again."""

    status = 403
    code = "permission_denied"
    detail = _("Only a club’s owner can bring a solved game to it. Use a new puzzle.")
