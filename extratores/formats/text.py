"""Text from other people's files."""

import string
import unicodedata

from extratores import bounds

EMOJI_JOINER = "\u200d"
_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def fold(name: str) -> str:
    """The game ignores the case of ASCII letters only."""
    return name.lower() if name.isascii() else name.translate(_ASCII_LOWER)


def game_text(data: bytes) -> str:
    return data.decode("cp1252", "replace")


def label(name: str) -> str:
    r"""One short printable line, fit to store or to quote.

    >>> label(" Two\x00\nHills ")
    'Two Hills'
    """
    start = unicodedata.normalize("NFC", name[: 4 * bounds.NAME_LENGTH])
    printable = "".join(
        letter if letter.isprintable() or letter == EMOJI_JOINER else " " for letter in start
    )
    return " ".join(printable.split())[: bounds.NAME_LENGTH].rstrip()
