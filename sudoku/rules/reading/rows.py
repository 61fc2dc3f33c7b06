"""Puts a run of rows together into grids."""

from dataclasses import dataclass, replace
from itertools import pairwise

from sudoku.rules.grid import BLANK, Grid
from sudoku.rules.reading.faults import Fault, Unreadable

AS_DIGITS = str.maketrans(dict.fromkeys(".xX_*?·-", BLANK))
COLUMN_NUMBERS = "123456789"
_BORDER_MARKS = {"", "-", "_", "*"}


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    after_gap: bool
    is_delimited: bool

    @property
    def may_be_filler(self) -> bool:
        """A row without givens looks just like a border, or like a spreadsheet's spare row."""
        return set(self.cells) <= _BORDER_MARKS


def assemble(rows: list[Row]) -> list[Grid]:
    rows = _without_column_numbers(_without_margins(rows))
    rows = _without_labels(_without_filler(rows))
    for row in rows:
        if len(row.cells) != 9:
            raise Unreadable(Fault.ROW, row.line, len(row.cells))
    _check_heights(rows)
    digits = "".join(cell or BLANK for row in rows for cell in row.cells).translate(AS_DIGITS)
    return [digits[start : start + 81] for start in range(0, len(digits), 81)]


def _without_margins(rows: list[Row]) -> list[Row]:
    """Drop a spreadsheet's empty columns, if only one choice of nine holds all that is written."""
    wide = [row for row in rows if row.is_delimited and len(row.cells) > 9 and any(row.cells)]
    if len(wide) < 5:
        return rows
    used = {column for row in wide for column, cell in enumerate(row.cells) if cell}
    width = min(len(row.cells) for row in wide)
    starts = range(max(0, max(used) - 8), min(min(used), width - 9) + 1)
    if len(starts) > 1:
        raise Unreadable(Fault.EMPTY_CELLS, wide[0].line)
    if not starts:
        return rows
    window = slice(starts[0], starts[0] + 9)
    return [
        replace(row, cells=row.cells[window]) if row.is_delimited and len(row.cells) > 9 else row
        for row in rows
    ]


def _without_filler(rows: list[Row]) -> list[Row]:
    marks = {cell for row in rows if not row.may_be_filler for cell in row.cells}
    # Only what the other rows use for a blank can make a blank row.
    rows = [row for row in rows if not row.may_be_filler or set(row.cells) <= marks]
    written = [row for row in rows if not row.may_be_filler]
    height = sum(len(row.cells) == 9 for row in written)
    spare = len(rows) - len(written)
    # An id of nine digits beside a spreadsheet must not take the place of a row without givens.
    has_stray = sum(len(row.cells) == 9 and not row.is_delimited for row in written) == 1 < height
    if not spare or (not has_stray and (height == 9 or (height % 9 == 0 and spare % 9))):
        return written
    if height + spare == 9 and not has_stray:
        return rows
    raise Unreadable(Fault.EMPTY_CELLS, next(row.line for row in rows if row.may_be_filler))


def _without_labels(rows: list[Row]) -> list[Row]:
    """A number or a date between whole grids is a label. Inside one, it is a damaged row."""
    kept: list[Row] = []
    labels: list[Row] = []
    for row in rows:
        if len(row.cells) == 9 or len(kept) % 9:
            kept.append(row)
        else:
            labels.append(row)
    doubtful = [row for row in labels if len(row.cells) >= 7]
    if doubtful and (len(kept) % 9 or len(doubtful) >= max(len(kept) // 3, 4)):
        raise Unreadable(Fault.ROW, doubtful[0].line, len(doubtful[0].cells))
    return kept


def _without_column_numbers(rows: list[Row]) -> list[Row]:
    """1 to 9 over nine rows is a heading if a given below it clashes with it."""
    kept: list[Row] = []
    height = 0
    for index, row in enumerate(rows):
        if height % 9 or not _heads(row, rows[index + 1 : index + 10]):
            kept.append(row)
            height += len(row.cells) == 9 and (height % 9 > 0 or not row.may_be_filler)
    return kept


def _heads(top: Row, below: list[Row]) -> bool:
    return (
        len(below) == 9
        and "".join(top.cells) == COLUMN_NUMBERS
        and any(
            cell == number
            for row in below[:8]
            for cell, number in zip(row.cells, COLUMN_NUMBERS, strict=False)
        )
    )


def _check_heights(rows: list[Row]) -> None:
    if len(rows) > 9:
        # A grid with a row too few must not borrow one from the next.
        edges = [0, *(n for n, row in enumerate(rows) if n and row.after_gap), len(rows)]
        for start, end in pairwise(edges):
            if end - start > 3 and (end - start) % 9:
                raise Unreadable(Fault.CELLS, rows[start].line, 9 * (end - start))
    if len(rows) % 9:
        raise Unreadable(Fault.CELLS, rows[0].line, 9 * len(rows))
