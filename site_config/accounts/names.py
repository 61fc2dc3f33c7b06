"""When two usernames are the same name."""

import re
import unicodedata
from functools import cache

from django.db import models

# Hangul fillers, the grapheme joiner and variation selectors: blank, yet not format characters.
_BLANK = re.compile(r"[\u115f\u1160\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Applied before the case is folded, so that "i" stays apart from "l": Leila is not Lelia.
_AMONG_SMALL_LETTERS = str.maketrans("I10", "llo")
_AMONG_CAPITALS = str.maketrans("l10", "IIO")


def name_key(username: str) -> str:
    """Folded here, since SQLite knows the case of ASCII letters only.

    >>> name_key("JOÃO") == name_key("joão") != name_key("joao")
    True
    """
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", username).casefold())


def name_look(username: str) -> str:
    """What is left of a name once letters that look alike are made the same. Accents count.

    >>> name_look("PauIo") == name_look("pau10") != name_look("Paulão")
    True
    """
    plain = plain_letters(username)
    # A bare stroke reads as I among capitals and as l elsewhere: MARIA is not Marla.
    is_capitals = plain.replace("l", "").isupper()
    look = name_key(plain.translate(_AMONG_CAPITALS if is_capitals else _AMONG_SMALL_LETTERS))
    # A capital L is no stroke: Lara is not Iara.
    return f"L{look[1:]}" if plain.startswith("L") else look


def plain_letters(username: str) -> str:
    """With each letter of another script replaced by the Latin one that it resembles."""
    return "".join(map(_plainest, _visible(unicodedata.normalize("NFKD", username))))


def _visible(text: str) -> str:
    return _BLANK.sub("", "".join(each for each in text if unicodedata.category(each) != "Cf"))


@cache
def _look_alikes() -> dict[str, set[str]]:
    # Late: it takes 7 MB, and names in Latin letters never need it.
    from confusable_homoglyphs.confusables import confusables_data

    # The library wraps right-to-left letters in direction marks.
    return {
        _visible(letter): {_visible(each["c"]) for each in alikes} - {""}
        for letter, alikes in confusables_data.items()
    }


def _plainest(letter: str) -> str:
    if letter.isascii() or unicodedata.combining(letter):
        return letter
    # A letter lists only its prototype, which in turn lists the whole family.
    near = {letter, *_look_alikes().get(letter, ())}
    family = near.union(*(_look_alikes().get(each, ()) for each in near))
    return min(family, key=lambda each: (not each.isascii(), len(each), each))


class NameKeyField(models.TextField):
    """Follows its row's `username`, in `bulk_create` too."""

    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        key = name_key(model_instance.serializable_value("username"))
        setattr(model_instance, self.attname, key)
        return key


class NameLookField(models.TextField[str | None, str | None]):
    """Follows its row's `username`. Null marks a look-alike that is older than the rule."""

    def pre_save(self, model_instance: models.Model, add: bool) -> str | None:
        if not add and getattr(model_instance, self.attname) is None:
            return None
        look = name_look(model_instance.serializable_value("username"))
        setattr(model_instance, self.attname, look)
        return look
