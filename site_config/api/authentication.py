from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from rest_framework.exceptions import AuthenticationFailed

from site_config.accounts.models import Player, Token


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    """Knox's tokens, with one translated message for every token that is turned down."""

    def authenticate(self, request: Any) -> Any:
        try:
            return super().authenticate(request)
        except (AuthenticationFailed, UnicodeDecodeError, Token.DoesNotExist) as error:
            raise AuthenticationFailed(_("The token is wrong, expired or revoked.")) from error

    def authenticate_credentials(self, token: bytes) -> tuple[Player, Token]:
        # One query: knox's own check also reads the player's other tokens, on every request.
        found = Token.objects.select_related("user").get(
            digest=hash_token(token.decode()), expiry__gt=timezone.now(), user__is_active=True
        )
        return found.user, found
