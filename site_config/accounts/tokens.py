"""Issuing and revoking a player's API tokens."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from site_config.accounts.models import Player, Token
from site_config.accounts.owners import lock_player
from site_config.refusals import Refusal

MAX_TOKENS = 100


class TooManyTokens(Refusal):
    code = "too_many_tokens"
    detail = _("You have as many tokens as an account can hold. Revoke one first.")


def live_tokens(player: Player) -> QuerySet[Token]:
    tokens: QuerySet[Token] = Token.objects.filter(user=player, expiry__gt=timezone.now())
    return tokens.order_by("-created", "id")


@transaction.atomic
def issue_token(*, player: Player, name: str, read_only: bool = False) -> tuple[Token, str]:
    """The new token and its secret, of which only a hash is kept."""
    if not lock_player(player.pk).is_active:
        # Banned while the password was being checked: an unban would bring this token to life.
        raise PermissionDenied
    Token.objects.filter(user=player, expiry__lte=timezone.now()).delete()
    if live_tokens(player).count() >= MAX_TOKENS:
        raise TooManyTokens
    token, secret = Token.objects.create(user=player, name=name, read_only=read_only)
    return token, secret


def revoke_token(*, player: Player, token_id: UUID) -> bool:
    """Whether the player had such a token."""
    deleted, _by_model = live_tokens(player).filter(id=token_id).delete()
    return deleted > 0
