"""Searching that ignores case and accents. SQLite's own knows the case of ASCII letters only."""

import re
import unicodedata
from collections import defaultdict
from typing import Any

from django.contrib.admin.utils import NotRelationField, get_fields_from_path
from django.core.exceptions import FieldDoesNotExist
from django.db import models
from django.db.models.lookups import Regex

_LAST_LATIN_LETTER = 0x24F


def _base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0].lower()


_VARIANTS: defaultdict[str, set[str]] = defaultdict(set)
for _letter in filter(str.isalpha, map(chr, range(_LAST_LATIN_LETTER + 1))):
    _VARIANTS[_base(_letter)].add(_letter)


def _any_variant(letter: str) -> str:
    if not letter.isalpha():
        return re.escape(letter)
    cases = {each for each in (letter, letter.lower(), letter.upper()) if len(each) == 1}
    return f"[{''.join(sorted(cases.union(_VARIANTS.get(_base(letter), ()))))}]"


@models.CharField.register_lookup
@models.TextField.register_lookup
class ContainsLoosely(models.Lookup):
    lookup_name = "contains_loosely"

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        pattern = "".join(map(_any_variant, unicodedata.normalize("NFC", self.rhs)))
        return compiler.compile(Regex(self.lhs, pattern))


def loosened(model: type[models.Model], search_field: str) -> str:
    """An entry of `search_fields`. One that names its own way of matching stays as it is."""
    try:
        field = get_fields_from_path(model, search_field)[-1]
    except (FieldDoesNotExist, NotRelationField):
        return search_field
    is_text = isinstance(field, models.CharField | models.TextField)
    return f"{search_field}__{ContainsLoosely.lookup_name}" if is_text else search_field
