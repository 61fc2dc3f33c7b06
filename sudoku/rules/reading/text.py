"""Plain text, from whatever a forum, a chat or a word processor made of it."""

import re
import unicodedata

_INVISIBLE = re.compile("[\0\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]")
_LINE_END = re.compile("\r*\n|[\r\v\f\x85\u2028\u2029]")
_FORUM_TAG = re.compile(
    r"\[/?(?:code|pre|quote|font|size|color|tt|[biu])(?:=[^\]\n]{0,80})?\]|```", re.IGNORECASE
)


def tidy(text: str) -> str:
    """NFKC turns odd spaces into spaces, and a word processor's ellipsis back into three dots."""
    if "\n" in text or "\r" in text:
        # Then this is no line end, but Windows's ellipsis read as Latin-1.
        text = text.replace("\x85", "…")
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return _FORUM_TAG.sub("", _LINE_END.sub("\n", text))


def with_plain_dashes(text: str) -> str:
    """Word processors and phones turn a typed hyphen into one of these."""
    return re.sub("[\u2010-\u2015\u2212]", "-", text)
