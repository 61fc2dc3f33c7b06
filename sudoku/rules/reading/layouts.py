"""Tells the lines that hold a puzzle or a row from the titles, comments and borders round them."""

import re

from sudoku.rules.grid import BLANK, Grid
from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.rows import AS_DIGITS, Row, assemble

_CELL = r"[0-9.xX_*?·-]"
_CELLS = re.compile(f"{_CELL}+")
_COMMENT = re.compile(r"""^[\s"']*(?:#(?!\d+\s)|//|%).*|\s(?:#(?!\d)|//).*""")
_SPACING = re.compile(r"""[\s,;:|!¦+=>"'\u2018-\u201d\[\](){}/\u2500-\u257f]+""")
_BORDER = re.compile("[-_*]{3}|[=\u2500\u2501\u2550]")
_FIELD = re.compile(rf"""[ "']*(?:({_CELL})(?:[.,]0+)?(?:[eE]\+?0+)?[ "']*)?""")
# More cells than this in a line are a damaged puzzle; fewer may be a date, an id or a rating.
_LONGEST_LABEL = 26


def read_lines(text: str) -> list[Grid]:
    puzzles: list[Grid] = []
    rows: list[Row] = []
    after_gap = False
    for number, whole_line in enumerate(text.split("\n"), 1):
        line = _COMMENT.sub("", whole_line)
        words = [word for word in _SPACING.split(line) if word]
        found = _whole_puzzles(words)
        fields = [] if found else _fields(line)
        if not found and not fields and (not words or _is_border(line, words)):
            after_gap = after_gap or not whole_line.strip()
            continue
        cells = fields or ([] if found else _cells(words, number))
        if len(cells) > _LONGEST_LABEL and any(cells):
            if len(cells) != 81:
                raise Unreadable(Fault.CELLS, number, len(cells))
            found = ["".join(cell or BLANK for cell in cells).translate(AS_DIGITS)]
        if not cells and not found and len(rows) % 9 and _is_spoiled_row(line, words):
            raise Unreadable(Fault.CHARACTER, number)
        if cells and not found:
            rows.append(Row(number, cells, after_gap, is_delimited=bool(fields)))
        else:
            puzzles += assemble(rows) + found
            rows = []
        after_gap = False
    return puzzles + assemble(rows)


def _whole_puzzles(words: list[str]) -> list[Grid]:
    """The words of 81 cells, less any that is the solution of another."""
    grids = [
        word.translate(AS_DIGITS)
        for word in words
        if len(word) == 81 and _CELLS.fullmatch(word) and word.strip("-_*")
    ]
    return [grid for grid in grids if BLANK in grid] or grids[:1]


def _fields(line: str) -> list[str]:
    """The cells of a spreadsheet's row, where an empty field counts."""
    delimiter = max(";\t,|", key=line.count)
    fields = line.split(delimiter)
    if len(fields) < 9:
        return []
    matches = [_FIELD.fullmatch(field.strip()) for field in fields]
    return [match[1] or "" for match in matches if match] if all(matches) else []


def _is_border(line: str, words: list[str]) -> bool:
    cells = "".join(words)
    if len(cells) == 9 and len(set(cells)) == 1 and "+" not in line:
        return False
    return not cells.strip("-_*.") and bool(_BORDER.search(line) or not cells.strip("-_*"))


def _cells(words: list[str], number: int) -> list[str]:
    """The cells of a line that holds nothing else. A title has none."""
    for word in words:
        if len(word) > 64 and 10 * len(_CELLS.sub("", word)) < len(word):
            if _CELLS.fullmatch(word):
                raise Unreadable(Fault.CELLS, number, len(word))
            raise Unreadable(Fault.CHARACTER, number)
    cells = "".join(words)
    if _CELLS.fullmatch(cells):
        return list(cells)
    beside_label = "".join(word for word in words if _CELLS.fullmatch(word) and word.strip("-_*"))
    if len(beside_label) > 64:
        raise Unreadable(Fault.CHARACTER, number)
    return []


def _is_spoiled_row(line: str, words: list[str]) -> bool:
    """A spreadsheet's row with a stray value, such as #N/A, among its digits."""
    is_delimited = any(line.count(delimiter) == 8 for delimiter in ";\t,")
    return is_delimited and sum(len(word) == 1 and word.isdigit() for word in words) >= 2
