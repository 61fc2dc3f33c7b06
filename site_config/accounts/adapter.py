from allauth.account.adapter import DefaultAccountAdapter

from site_config.accounts.forms import WRONG_CREDENTIALS
from site_config.accounts.models import Player


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "username_password_mismatch": WRONG_CREDENTIALS,
    }

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:
            # allauth parses `next` unguarded, and "//[" does not parse.
            return False

    def set_password(self, user: Player, password: str) -> None:
        # Saving every field would undo a ban that came while the password was being hashed.
        user.set_password(password)
        user.save(update_fields=["password"])
