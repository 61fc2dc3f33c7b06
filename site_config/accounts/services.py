"""Creating and closing accounts, and their API tokens."""

from uuid import UUID

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from site_config.accounts.models import NAME_TAKEN, Player, Token
from site_config.accounts.owners import lock_player
from site_config.refusals import Refusal

MAX_TOKENS = 100


class TooManyTokens(Refusal):
    code = "too_many_tokens"
    detail = _("You have as many tokens as an account can hold. Revoke one first.")


class LastSuperuser(Refusal):
    code = "last_superuser"
    detail = _("You are the site’s last superuser. Appoint another before closing your account.")


def draft_player(*, username: str, password: str, email: str = "") -> Player:
    """A valid player, not yet saved. Hashing is slow, so call this outside any transaction."""
    player = Player(username=Player.normalize_username(username), email=email)
    errors: dict[str, list[ValidationError]] = {}
    try:
        player.full_clean(exclude=["password", "username_key", "username_look"])
    except ValidationError as error:
        error.update_error_dict(errors)
    try:
        validate_password(password, player)
    except ValidationError as error:
        errors["password"] = error.error_list
    if errors:
        raise ValidationError(errors)
    player.set_password(password)
    return player


def register(player: Player) -> None:
    try:
        player.save()
    except IntegrityError as error:
        # Someone took the name while the password was being hashed.
        raise ValidationError({"username": NAME_TAKEN}) from error


@transaction.atomic
def show_on_leaderboards(player: Player, *, shown: bool) -> None:
    # An account that has just been closed fails here as it does elsewhere, and not in `save`.
    lock_player(player.pk)
    player.on_leaderboards = shown
    player.save(update_fields=["on_leaderboards"])


@transaction.atomic
def close_account(player: Player) -> None:
    """Delete the player and all that is theirs. The caller has checked the password."""
    concerned = Q(pk=player.pk)
    if player.is_superuser:
        # Locked together, or the last two could leave at once.
        concerned |= Q(is_superuser=True, is_active=True)
    locked = Player.objects.select_for_update(no_key=True).filter(concerned).order_by("pk")
    if [each.pk for each in locked] == [player.pk] and player.is_superuser:
        raise LastSuperuser
    Player.objects.filter(pk=player.pk).delete()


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
