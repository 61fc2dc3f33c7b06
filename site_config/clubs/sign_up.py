from django.http import HttpRequest

from site_config.accounts.models import Player
from site_config.accounts.sign_up import WRONG_INVITATION, Admit, SignUpClosed
from site_config.clubs import codes, limits, services
from site_config.clubs.models import Club


def find_invitation(request: HttpRequest, invite: str) -> Admit | None:
    """A club's invitation lets a newcomer sign up while the club has room."""
    if len(codes.code_in(invite)) != codes.LENGTH:
        return None
    limits.INVITATIONS.spend(request)
    club = services.invited_to(invite)
    if club is None or services.is_full(club):
        return None

    def admit(player: Player) -> None:
        try:
            services.join(player=player, invite=invite)
        except Club.DoesNotExist:
            # It was replaced while the password was being hashed.
            raise SignUpClosed(WRONG_INVITATION) from None

    return admit
