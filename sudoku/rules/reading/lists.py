"""Grids as lists, in JSON or in a program's source. A JSON parser would keep no line numbers."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate

from sudoku.rules.grid import BLANK, Grid
from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.positions import Block, unplayed
from sudoku.rules.reading.rows import AS_DIGITS

_LIST = re.compile(r"\[[^\[\]{}]*+\]")
_LISTS = re.compile(rf"{_LIST.pattern}(?:[\s,]*+{_LIST.pattern})*+")
_ITEM = re.compile(r"[^\s,\[\]][^,\]]*")
_QUOTES = "\"'\u2018\u2019\u201c\u201d"
_NOTHING = {"", "null", "none", "nil"}
_CELLS = re.compile(r"[0-9.xX_*?-]|[0-9.xX_*?-]{9}")


def listed_grids(lines: list[str]) -> Iterator[Block]:
    """All in one block, since a line may hold several. Solutions beside them are left out."""
    text = "\n".join(lines)
    reader = _Reader(text, list(accumulate(len(line) + 1 for line in lines)))
    grids, matches = [], []
    for match in _LISTS.finditer(text):
        if match[0].count(",") >= 8 and (found := reader.grids(match)):
            grids += found
            matches.append(match)
    if grids:
        puzzles = [grid for grid in grids if BLANK in grid] or grids
        first, last = reader.line_at(matches[0].start()), reader.line_at(matches[-1].end() - 1)
        yield Block(first - 1, last, unplayed(puzzles))


class _Reader:
    def __init__(self, text: str, line_ends: list[int]) -> None:
        self.text = text
        self.line_ends = line_ends

    def line_at(self, offset: int) -> int:
        return bisect(self.line_ends, offset) + 1

    def grids(self, neighbours: re.Match[str]) -> list[Grid]:
        """Of lists that follow each other: each is a row, or each is a whole grid."""
        lists = list(_LIST.finditer(self.text, *neighbours.span()))
        if sum(each[0].count(",") in (8, 9) for each in lists) >= 5 and not _is_grid(lists[0][0]):
            cells = "".join(self._cells(each, 9, Fault.ROW) for each in lists)
            if len(lists) % 9:
                raise Unreadable(Fault.CELLS, self.line_at(neighbours.start()), len(cells))
            return [cells[start : start + 81] for start in range(0, len(cells), 81)]
        return [self._cells(each, 81, Fault.CELLS) for each in lists if _is_grid(each[0])]

    def _cells(self, found: re.Match[str], expected: int, fault: Fault) -> str:
        cells = []
        for item in _ITEM.finditer(self.text, *found.span()):
            value = _value(item[0])
            if not _CELLS.fullmatch(value):
                raise Unreadable(Fault.CHARACTER, self.line_at(item.start()), found=value)
            cells.append(value)
        digits = "".join(cells).translate(AS_DIGITS)
        if len(digits) != expected:
            raise Unreadable(fault, self.line_at(found.start()), len(digits))
        return digits


def _value(item: str) -> str:
    value = item.strip().strip(_QUOTES).strip()
    return BLANK if value.lower() in _NOTHING else re.sub(r"^(\d)\.0$", r"\1", value)


def _is_grid(source: str) -> bool:
    """About 81 cells, one to an item or nine."""
    if not 8 <= source.count(",") <= 100:
        return False
    values = map(_value, _ITEM.findall(source))
    return 65 <= sum(len(value) for value in values if _CELLS.fullmatch(value)) <= 100
