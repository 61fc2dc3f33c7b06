"""Creating and closing accounts."""

import logging

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from site_config.accounts import closing
from site_config.accounts.models import NAME_TAKEN, Player
from site_config.accounts.owners import lock_player
from site_config.accounts.sign_up import Admit
from site_config.refusals import Refusal

logger = logging.getLogger(__name__)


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


@transaction.atomic
def register(player: Player, admit: Admit | None = None) -> None:
    try:
        player.save()
    except IntegrityError as error:
        # Someone took the name while the password was being hashed.
        raise ValidationError({"username": NAME_TAKEN}) from error
    if admit:
        admit(player)
    logger.info("Account %d was made", player.pk)


@transaction.atomic
def show_on_leaderboards(player: Player, *, shown: bool) -> None:
    # An account that has just been closed fails here as it does elsewhere, and not in `save`.
    lock_player(player.pk)
    player.on_leaderboards = shown
    player.save(update_fields=["on_leaderboards"])


@transaction.atomic
def declare_bot(player: Player) -> None:
    """For good: from now on the player is ranked only among bots."""
    lock_player(player.pk)
    player.is_bot = True
    player.save(update_fields=["is_bot"])


@transaction.atomic
def close_account(player: Player) -> None:
    """Delete the player and all that is theirs. The caller has checked the password."""
    concerned = Q(pk=player.pk)
    if player.is_superuser:
        # Locked together, or the last two could leave at once.
        concerned |= Q(is_superuser=True, is_active=True)
    locked = Player.objects.select_for_update(no_key=True).filter(concerned).order_by("pk")
    found = {each.pk: each for each in locked}
    if list(found) == [player.pk] and player.is_superuser:
        raise LastSuperuser
    if player.pk in found:
        closing.close(found[player.pk])
