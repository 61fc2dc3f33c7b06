"""From a file's bytes to its text."""

import math

from charset_normalizer import from_bytes

# What our users' editors and spreadsheets save. Latin-1 takes any bytes, so one always fits.
_ENCODINGS = [
    *["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"],
    *["cp1252", "latin_1"],
]


def decode(content: bytes) -> str:
    # No threshold: a grid of digits and bars would count as too messy to be text.
    # A short sample: over a long table with accents, the same bytes can score better as UTF-16.
    found = from_bytes(
        content, steps=1, chunk_size=256, cp_isolation=_ENCODINGS, threshold=math.inf
    )
    return str(found.best())
