"""Finds the mistyped cell that made a row look like a title. Only a refusal asks for it."""

import re

from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.lines import CELLS, fields_of, is_decoration, stray_in, words_of

# Letters that people and scanners put for 0 and 1.
_LOOKALIKES = re.compile("[OolI]")
# Nine rows, with a border or a gap after each.
_GRID_LINES = 18


def typo_near(lines: list[str], first_row: int) -> Unreadable | None:
    """In the lines just above or below the rows that begin at this index."""
    if not _is_row(lines[first_row]):
        return None
    above = None
    for index in reversed(range(max(0, first_row - _GRID_LINES), first_row)):
        if not is_decoration(lines[index]):
            if not (typo := _typo(lines, index)):
                break
            above = typo
    ends = (
        index
        for index in range(first_row, len(lines))
        if not is_decoration(lines[index]) and not _is_row(lines[index])
    )
    return above or _typo(lines, next(ends, first_row))


def typo_throughout(lines: list[str]) -> Unreadable | None:
    """For a text with no sound row at all, as when every blank is a letter O."""
    typos = []
    for index, line in enumerate(lines):
        if len(line) >= 9 and _LOOKALIKES.search(line) and (typo := _typo(lines, index)):
            typos.append(typo)
            if len(typos) == 5 or len(line) >= 81:
                return typos[0]
    return None


def _is_row(line: str) -> bool:
    cells = "".join(words_of(line))
    return bool(fields_of(line) or (len(cells) == 9 and CELLS.fullmatch(cells)))


def _typo(lines: list[str], index: int) -> Unreadable | None:
    words = words_of(lines[index])
    cells = "".join(words)
    strays = CELLS.sub("", cells)
    if strays and len(cells) in (9, 10, 81) and len(_LOOKALIKES.sub("", strays)) <= 2:
        return Unreadable(Fault.CHARACTER, index + 1, found=stray_in(words))
    return None
