"""Other sites' links, which hold a puzzle among their options."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from sudoku.rules.grid import BLANK
from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.layouts import without_comment
from sudoku.rules.reading.positions import Block, unplayed
from sudoku.rules.reading.rows import AS_DIGITS

_LINK = re.compile(r"(?:://|www\.|\?\w+=)\S+")
_CELLS = re.compile(r"(?<=[=/#?:,])[0-9.xX_*-]{65,}+(?P<next>\w?)")


def links(lines: list[str]) -> Iterator[Block]:
    for index, line in enumerate(lines):
        if len(line) <= 65:
            continue
        grids = [
            _grid(match, index + 1)
            for link in _LINK.findall(without_comment(line))
            for match in _CELLS.finditer(unquote(link))
        ]
        if grids:
            puzzles = [grid for grid in grids if BLANK in grid] or grids[:1]
            yield Block(index, index + 1, unplayed(puzzles))


def _grid(match: re.Match[str], number: int) -> str:
    cells = match[0].removesuffix(match["next"])
    # The dot of `.html`, or the one that ends a sentence.
    if len(cells) == 82 and cells[-1] == "." and (match["next"] or cells.count(".") == 1):
        cells = cells[:-1]
    if len(cells) < 81 and match["next"]:
        raise Unreadable(Fault.CHARACTER, number, found=match["next"])
    if len(cells) != 81:
        raise Unreadable(Fault.CELLS, number, len(cells))
    return cells.translate(AS_DIGITS)
