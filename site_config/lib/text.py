"""From a file's bytes to its text."""

import codecs
import math

from charset_normalizer import from_bytes

# What our users' editors and spreadsheets save. Latin-1 takes any bytes, so one always fits.
_USUAL = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_UNMARKED_WIDE = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]


def decode(content: bytes) -> str:
    found = from_bytes(
        # An older editor may keep UTF-8's byte order mark and add cp1252 text after it.
        content.removeprefix(codecs.BOM_UTF8),
        # Almost any bytes pass for UTF-16, but real wide text has a zero byte in each digit.
        cp_isolation=_USUAL + _UNMARKED_WIDE if b"\0" in content else _USUAL,
        # A short sample: a long table with accents, padded with zeros, can score better as UTF-16.
        steps=1,
        chunk_size=256,
        # A grid of digits and bars would count as too messy to be text.
        threshold=math.inf,
    )
    return str(found.best())
