"""A challenge's title, and the names that guests go by in it."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db.models import Q
from django.utils.translation import gettext as _

from site_config.accounts.models import Player
from site_config.accounts.names import name_key, name_look, plain_letters
from sudoku.models.challenges import MAX_NAME_LENGTH, MAX_TITLE_LENGTH
from sudoku.rules.challenges import one_line
from sudoku.services.challenges.refusals import NameTaken


def tidy_title(typed: str) -> str:
    return _tidy(typed, "title", MAX_TITLE_LENGTH)


def free_name(typed: str, *, beside: Iterable[str] = ()) -> str:
    """The name tidied. It must not pass for an account's, nor for one of those `beside` it."""
    name = _tidy(typed, "name", MAX_NAME_LENGTH)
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


def _tidy(typed: str, field: str, max_length: int) -> str:
    text = one_line(typed)
    try:
        # Normalising can lengthen a text, and PostgreSQL refuses one that outgrows its column.
        MaxLengthValidator(max_length)(text)
    except ValidationError as error:
        raise ValidationError({field: error}) from error
    return text
