from typing import Any

from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    """Knox's check, with one translated message for every token that it turns down."""

    def authenticate(self, request: Any) -> Any:
        try:
            return super().authenticate(request)
        except (AuthenticationFailed, UnicodeDecodeError) as error:
            raise AuthenticationFailed(_("The token is wrong, expired or revoked.")) from error
