"""What one line of text holds."""

import re

_CELL = r"[0-9.xX_*?·-]"
CELLS = re.compile(f"{_CELL}+")
_SPACING = re.compile(r"""[\s,;:|!¦+=>"'\u2018-\u201d\[\](){}/\u2500-\u257f]+""")
_BORDER = re.compile("[-_*]{3}|[=\u2500\u2501\u2550]")
_FIELD = re.compile(rf"""[ "']*(?:({_CELL})(?:[.,]0+)?(?:[eE]\+?0+)?[ "']*)?""")


def words_of(line: str) -> list[str]:
    return [word for word in _SPACING.split(line) if word]


def fields_of(line: str) -> list[str]:
    """The cells of a spreadsheet's row, where an empty field counts."""
    delimiter = max(";\t,|", key=line.count)
    fields = line.split(delimiter)
    if len(fields) < 9:
        return []
    matches = [_FIELD.fullmatch(field.strip()) for field in fields]
    return [match[1] or "" for match in matches if match] if all(matches) else []


def is_border(line: str, words: list[str]) -> bool:
    cells = "".join(words)
    if len(cells) == 9 and len(set(cells)) == 1 and "+" not in line:
        return False
    return not cells.strip("-_*.") and bool(_BORDER.search(line) or not cells.strip("-_*"))


def is_decoration(line: str) -> bool:
    words = words_of(line)
    return not words or is_border(line, words)


def stray_in(words: list[str]) -> str:
    """What is no cell, in the word that comes nearest to holding only cells."""
    spoiled = [word for word in words if not CELLS.fullmatch(word)]
    nearest = min(spoiled, key=lambda word: (len(CELLS.sub("", word)) / len(word), len(word)))
    return next(filter(None, CELLS.split(nearest)))


def stray_field(line: str) -> str:
    """The first field of a spreadsheet's row that is no cell."""
    fields = map(str.strip, line.split(max(";\t,", key=line.count)))
    return next((field for field in fields if not _FIELD.fullmatch(field)), line)
