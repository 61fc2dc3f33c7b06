"""From bytes to plain text, whatever saved them."""

import codecs
import re
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = re.compile("[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]")
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_FORUM_TAG = re.compile(
    r"\[/?(?:code|pre|quote|font|size|color|tt|[biu])(?:=[^\]\n]{0,80})?\]|```", re.IGNORECASE
)


def decode(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    if content.count(0) * 4 > len(content):
        # Wide text without a mark: the right encoding is the one that yields the most ASCII.
        wide = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
        return max((content.decode(encoding, "replace") for encoding in wide), key=_count_ascii)
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


def tidy(text: str) -> str:
    """NFKC turns odd spaces into spaces, and a word processor's ellipsis back into three dots."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return _FORUM_TAG.sub("", _LINE_END.sub("\n", text))


def _count_ascii(text: str) -> int:
    return len(text.encode("ascii", "ignore").replace(b"\0", b""))
