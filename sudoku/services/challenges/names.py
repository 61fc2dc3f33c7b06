"""The names that guests go by in a challenge."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _

from site_config.accounts.models import Player
from site_config.accounts.names import name_key, name_look, plain_letters
from sudoku.rules.challenges import one_line
from sudoku.services.challenges.refusals import NameTaken


def free_name(typed: str, *, beside: Iterable[str] = ()) -> str:
    """The name tidied. It must not pass for an account's, nor for one of those `beside` it."""
    name = one_line(typed)
    if not plain_letters(name).strip():
        raise ValidationError({"name": _("Type a name, so that the others know who you are.")})
    key, look = name_key(plain_letters(name)), name_look(name)
    accounts = Player.objects.filter(
        Q(username_key__in=[key, name_key(name)]) | Q(username_look=look)
    )
    is_in_table = any(
        name_key(other) == name_key(name) or name_look(other) == look for other in beside
    )
    if is_in_table or accounts.exists():
        raise NameTaken
    return name
