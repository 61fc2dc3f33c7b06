"""Tells the lines that hold a puzzle or a row from the titles, comments and borders round them."""

import re
from itertools import takewhile

from sudoku.rules.grid import BLANK, Grid
from sudoku.rules.reading.coordinates import without_coordinates
from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.lines import CELLS, fields_of, is_border, stray_field, stray_in, words_of
from sudoku.rules.reading.rows import AS_DIGITS, Row, assemble
from sudoku.rules.reading.typos import typo_near

_COMMENT = re.compile(r"""^[\s"']*(?:#(?!\d+\s)|//|%).*|\s(?:#(?!\d)|//).*""")
# More cells than this in a line are a damaged puzzle; fewer may be a date, an id or a rating.
_LONGEST_LABEL = 26
# The longest text allowed, as bare grids of nine rows, has 50,000. Each line costs about the same.
MAX_WRITTEN_LINES = 65_000


def lines_of(text: str) -> list[str]:
    lines = text.split("\n")
    if len(lines) - lines.count("") > MAX_WRITTEN_LINES:
        raise Unreadable(Fault.LINES, count=MAX_WRITTEN_LINES)
    return lines


def without_comment(line: str) -> str:
    return line and _COMMENT.sub("", line)


def read_lines(text: str) -> list[Grid]:
    whole_lines = lines_of(text)
    lines = without_coordinates(list(map(without_comment, whole_lines)))
    try:
        return _puzzles(whole_lines, lines)
    except Unreadable as error:
        # A row with a letter in it was taken for a title, which left its grid short.
        typo = typo_near(lines, error.line - 1) if error.fault is Fault.CELLS else None
        raise typo or error from None


def read_part(lines: list[str], part: range) -> list[Grid]:
    """As `read_lines`, with a fault's line counted from the top of the whole text."""
    try:
        return read_lines("\n".join(lines[part.start : part.stop])) if part else []
    except Unreadable as error:
        raise error.further_down(part.start) from None


def _puzzles(whole_lines: list[str], lines: list[str]) -> list[Grid]:
    puzzles: list[Grid] = []
    rows: list[Row] = []
    after_gap = False
    for number, (whole_line, line) in enumerate(zip(whole_lines, lines, strict=True), 1):
        if not whole_line:
            after_gap = True
            continue
        words = words_of(line)
        found = _whole_puzzles(words)
        fields = [] if found else fields_of(line)
        if not found and not fields and (not words or is_border(line, words)):
            after_gap = after_gap or not whole_line.strip()
            continue
        cells = fields or ([] if found else _cells(words, number))
        if len(cells) > _LONGEST_LABEL and any(cells):
            if len(cells) != 81:
                raise Unreadable(Fault.CELLS, number, len(cells))
            found = ["".join(cell or BLANK for cell in cells).translate(AS_DIGITS)]
        # Where a grid starts, a spoiled row may be a title: the rows that follow tell.
        if (
            not cells
            and not found
            and _is_spoiled_row(line, words)
            and (len(rows) % 9 or _is_a_row_short(lines[number : number + 9]))
        ):
            raise Unreadable(Fault.CHARACTER, number, found=stray_field(line))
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
        if len(word) == 81 and CELLS.fullmatch(word) and word.strip("-_*")
    ]
    return [grid for grid in grids if BLANK in grid] or grids[:1]


def _cells(words: list[str], number: int) -> list[str]:
    """The cells of a line that holds nothing else. A title has none."""
    for word in words:
        if len(word) > 64 and 10 * len(CELLS.sub("", word)) < len(word):
            if CELLS.fullmatch(word):
                raise Unreadable(Fault.CELLS, number, len(word))
            raise Unreadable(Fault.CHARACTER, number, found=stray_in([word]))
    cells = "".join(words)
    if CELLS.fullmatch(cells):
        return list(cells)
    beside_label = "".join(word for word in words if CELLS.fullmatch(word) and word.strip("-_*"))
    if len(beside_label) > 64:
        raise Unreadable(Fault.CHARACTER, number, found=stray_in(words))
    return []


def _is_a_row_short(lines: list[str]) -> bool:
    return len(list(takewhile(fields_of, lines))) == 8


def _is_spoiled_row(line: str, words: list[str]) -> bool:
    """A spreadsheet's row with a stray value, such as #N/A, among its digits."""
    is_delimited = any(line.count(delimiter) == 8 for delimiter in ";\t,")
    return is_delimited and sum(len(word) == 1 and word.isdigit() for word in words) >= 2
