"""Invitation codes, short enough to copy from a blackboard."""

import re
import secrets
import unicodedata

# No vowels, so that no code spells a word, and nothing that is mistaken for 0 or 1.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
LENGTH = 10


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(LENGTH))


def grouped(code: str) -> str:
    """
    >>> grouped("BCDFG23456")
    'BCDFG-23456'
    """
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def code_in(typed: str) -> str:
    """The stored form of a code as people type it, or of a pasted link that holds one.

    >>> code_in(" bcdfg – 23456 "), code_in("https://example.org/clubs/join/BCDFG-23456/?from=chat")
    ('BCDFG23456', 'BCDFG23456')
    """
    text = unicodedata.normalize("NFKC", typed).upper()
    link = re.search(r"/JOIN/([^/?#\s]+)", text)
    return re.sub(r"[^0-9A-Z]", "", link[1] if link else text)
