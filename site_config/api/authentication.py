from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from rest_framework.exceptions import AuthenticationFailed, PermissionDenied
from rest_framework.permissions import SAFE_METHODS

from site_config.accounts.models import Player, Token

# So that reading through the API does not cost a write each time.
LAST_USE_PRECISION = timedelta(minutes=5)


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    """Knox's tokens, with one translated message for every token that is turned down."""

    def authenticate(self, request: Any) -> Any:
        try:
            found = super().authenticate(request)
        except (AuthenticationFailed, UnicodeDecodeError, Token.DoesNotExist) as error:
            raise AuthenticationFailed(_("The token is wrong, expired or revoked.")) from error
        if found and found[1].read_only and request.method not in SAFE_METHODS:
            raise PermissionDenied(_("This token can only read."), code="read_only_token")
        return found

    def authenticate_credentials(self, token: bytes) -> tuple[Player, Token]:
        # One query: knox's own check also reads the player's other tokens, on every request.
        found = Token.objects.select_related("user").get(digest=hash_token(token.decode()))
        now = timezone.now()
        if found.expiry <= now or not found.user.is_active:
            raise AuthenticationFailed
        if found.last_used_at is None or now - found.last_used_at >= LAST_USE_PRECISION:
            Token.objects.filter(pk=found.pk).update(last_used_at=now)
        return found.user, found
