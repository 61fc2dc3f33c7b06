"""Typed grids whose blanks are spaces, so that only its column tells a digit's cell."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from sudoku.rules.grid import BLANK, Grid
from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.positions import Block, unplayed

_AS_BARS = str.maketrans(dict.fromkeys("!¦│┃║", "|"))
_BORDER = re.compile(r"[-+=*_|.:' \u2500-\u257f]*")
_RULE = re.compile(r"[-=_\u2500\u2501\u2550]{3}")
# With the letters that get typed for 0 and 1, so that the refusal can name them.
_BARE_ROW = re.compile("[1-9 OolI]*")
_WRITTEN_BLANK = re.compile("[0.xX_*?·-]")
_FEWEST_GIVENS, _MOST_GIVENS = 17, 72
_WIDEST_ROW = 100


class _Row(NamedTuple):
    number: int
    text: str


def spaced_grids(lines: list[str]) -> Iterator[Block]:
    # Spares a flood of short lines the work below.
    if not any(" " in line for line in lines):
        return
    for run in _runs(lines):
        rows = _rows(run)
        written = "".join(row.text for row in rows)
        grids = max(1, round(len(rows) / 9))
        givens = sum(map(written.count, "123456789")) / grids
        if len(rows) < 6 or not _FEWEST_GIVENS <= givens <= _MOST_GIVENS:
            continue
        if " " not in written or len(_WRITTEN_BLANK.findall(written)) > 2:
            continue
        if len(rows) % 9 and "|" in written:
            raise Unreadable(Fault.CELLS, rows[0].number, 9 * len(rows))
        if len(rows) % 9:
            raise Unreadable(Fault.SPACING, rows[0].number)
        puzzles = [_grid(rows[start : start + 9]) for start in range(0, len(rows), 9)]
        yield Block(rows[0].number - 1, rows[-1].number, unplayed(puzzles))


def _runs(lines: list[str]) -> Iterator[list[_Row]]:
    """Lines that may be rows, empty ones too, with at most borders between them."""
    run: list[_Row] = []
    for number, line in enumerate(lines, 1):
        if (not line and not run) or (_RULE.search(line) and _BORDER.fullmatch(line)):
            continue
        text = line.translate(_AS_BARS)
        if len(text) <= _WIDEST_ROW and (2 <= text.count("|") <= 4 or _BARE_ROW.fullmatch(text)):
            run.append(_Row(number, text))
        elif run:
            yield run
            run = []
    yield run


def _rows(run: list[_Row]) -> list[_Row]:
    """Without bars, an empty line is a row only if the grid needs every such line."""
    barred = [_Row(number, _inside_frame(text)) for number, text in run if "|" in text]
    if len(barred) >= 5:
        return barred
    written = [row for row in run if row.text.strip()]
    if not len(written) % 9:
        return written
    wide = [row for row in run if row.text.strip() or len(row.text) >= 9]
    inner = [row for row in run if written[0].number <= row.number <= written[-1].number]
    return next((rows for rows in (wide, inner) if len(rows) == 9), written)


def _inside_frame(text: str) -> str:
    """Leaves out the outer bars, and any name of the row beyond them."""
    return text[text.index("|") + 1 : text.rindex("|")] if text.count("|") == 4 else text


def _grid(rows: list[_Row]) -> Grid:
    places = [[match.start() for match in re.finditer("[1-9]", row.text)] for row in rows]
    bars = [tuple(match.start() for match in re.finditer(r"\|", row.text)) for row in rows]
    usual_bars = Counter(bars).most_common(1)[0][0]
    for row, own_bars in zip(rows, bars, strict=True):
        if stray := re.search("[^0-9. |]+", row.text):
            raise Unreadable(Fault.CHARACTER, row.number, found=stray[0])
        if own_bars != usual_bars:
            raise Unreadable(Fault.SPACING, row.number)
    choices = _best_columns(Counter(place for row in places for place in row), usual_bars)
    if len(widths := {len(row.text) for row in rows}) == 1:
        # Rows padded to one width show where the last column is.
        choices = [columns for columns in choices if columns[-1] < max(widths)] or choices
    grids = set()
    for columns in choices:
        for row, used in zip(rows, places, strict=True):
            if not set(used) <= set(columns):
                raise Unreadable(Fault.SPACING, row.number)
        cells = (row.text.ljust(columns[-1] + 1)[column] for row in rows for column in columns)
        grids.add(re.sub("[ .]", BLANK, "".join(cells)))
    if len(grids) != 1:
        raise Unreadable(Fault.SPACING, rows[0].number)
    return grids.pop()


def _best_columns(used: Counter[int], bars: tuple[int, ...]) -> list[list[int]]:
    """Of the even ways to lay out nine columns, those that take in the most digits."""
    layouts = []
    # A puzzle with one solution has a given in its first or second column.
    for step, box_gap, empty in product(range(1, 5), range(7), range(2)):
        left = min(used, default=0) - empty * step
        columns = [left + step * column + box_gap * (column // 3) for column in range(9)]
        gaps = [(columns[2], columns[3]), (columns[5], columns[6])]
        if left >= 0 and (not bars or all(any(a < bar < b for bar in bars) for a, b in gaps)):
            is_centred = any(2 * bar == sum(gaps[0]) for bar in bars)
            layouts.append(((sum(used[column] for column in columns), is_centred), columns))
    best = max((fit for fit, _columns in layouts), default=None)
    return [columns for fit, columns in layouts if fit == best]
