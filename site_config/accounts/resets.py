"""Links that let a player choose a new password, sent by e-mail or handed over by staff."""

import logging
from typing import Any

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.mail import send_mail
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import int_to_base36
from django.utils.translation import gettext as _

from site_config.accounts.models import Player

MAX_ACCOUNTS_PER_MAIL = 10

logger = logging.getLogger(__name__)


class ResetKeys(PasswordResetTokenGenerator):
    """Django's keys, which a ban or a promotion voids too."""

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        rights = (user.is_active, user.is_staff, user.is_superuser)
        # A ban changes the salt, so an unban does not bring the key back.
        return f"{super()._make_hash_value(user, timestamp)}{rights}{user.session_salt}"


def public_url(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def reset_link(request: HttpRequest, player: Player) -> str:
    parts = [int_to_base36(player.pk), ResetKeys().make_token(player)]
    return public_url(request, reverse("account_reset_password_from_key", args=parts))


def mail_reset_links(request: HttpRequest, email: str) -> None:
    """One mail for all the accounts with this address, which a family may share."""
    players = Player.objects.filter(email__iexact=email, is_active=True).order_by("pk")
    links = {each.username: reset_link(request, each) for each in players[:MAX_ACCOUNTS_PER_MAIL]}
    if not links:
        return
    body = render_to_string("accounts/reset_mail.txt", {"links": links.items()})
    try:
        send_mail(_("Choose a new password for Tabuleiro"), body.strip(), None, [email])
    except (OSError, ValueError):
        # Saying so on the page would tell a stranger that the address has an account.
        logger.exception("A password reset mail could not be sent")
