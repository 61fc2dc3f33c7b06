"""Issuing and revoking a player's API tokens."""

from uuid import UUID, uuid4, uuid5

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


class TokenAlreadyMade(Refusal):
    code = "token_already_made"
    detail = _("That token was already made, and is in use. Its secret cannot be shown again.")


def live_tokens(player: Player) -> QuerySet[Token]:
    tokens: QuerySet[Token] = Token.objects.filter(user=player, expiry__gt=timezone.now())
    return tokens.order_by("-created", "id")


@transaction.atomic
def issue_token(
    *, player: Player, name: str, read_only: bool = False, form_id: UUID | None = None
) -> tuple[Token, str]:
    """The new token and its secret, of which only a hash is kept.

    A form sent twice shows only its second answer, so that token takes the place of the first.
    """
    if not lock_player(player.pk).is_active:
        # Banned while the password was being checked: an unban would bring this token to life.
        raise PermissionDenied
    token_id = uuid5(form_id, str(player.pk)) if form_id else uuid4()
    if first := Token.objects.filter(id=token_id).first():
        if first.last_used_at:
            raise TokenAlreadyMade
        first.delete()
    Token.objects.filter(user=player, expiry__lte=timezone.now()).delete()
    if live_tokens(player).count() >= MAX_TOKENS:
        raise TooManyTokens
    token, secret = Token.objects.create(id=token_id, user=player, name=name, read_only=read_only)
    return token, secret


def revoke_token(*, player: Player, token_id: UUID) -> bool:
    """Whether the player had such a token."""
    deleted, _by_model = live_tokens(player).filter(id=token_id).delete()
    return deleted > 0
