"""Positions that list every cell's candidates, as solving programs and forums print them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.lines import is_decoration, words_of
from sudoku.rules.reading.positions import Block, from_candidates
from sudoku.rules.reading.rows import COLUMN_NUMBERS

_NINE_A_CELL = re.compile(r"(?<![\w.])[0-9.]{600,}+(?!\w)")
# Forums point at cells with signs and letters, and put a minus before what a step removes.
_MARKS = re.compile("[-*#@^%~<a-hA-H]")
_ROW_NAME = re.compile("r[1-9]|[a-k]", re.IGNORECASE)
_SEVERAL_DIGITS = re.compile("[1-9]{2}")
_SHORTEST_ROW = len("1 2 3 4 5 6 7")


class _Row(NamedTuple):
    number: int
    cells: list[str]


def candidate_lines(lines: list[str]) -> Iterator[Block]:
    """A whole position in one line: nine characters to a cell, or 81 words."""
    for index, line in enumerate(lines):
        if len(line) < 2 * 81:
            continue
        words = words_of(line)
        if match := _NINE_A_CELL.search(line):
            cells = _by_nines(match[0], index + 1)
        elif len(words) == 81 and _has_notes(words):
            cells = [_candidates(word, index + 1) for word in words]
        else:
            continue
        yield Block(index, index + 1, [from_candidates(cells)])


def candidate_grids(lines: list[str]) -> Iterator[Block]:
    for run in _runs(lines):
        is_grid = 2 * sum(9 <= len(row.cells) <= 11 for row in run) > max(len(run), 8)
        if not is_grid or not _has_notes([cell for row in run for cell in row.cells]):
            continue
        cells: list[str] = []
        for number, words in run:
            if len(run) % 9 and not len(cells) % 81 and "".join(words) == COLUMN_NUMBERS:
                continue
            row = _without_name(words, len(cells) // 9 % 9 + 1)
            if len(row) != 9:
                raise Unreadable(Fault.ROW, number, len(row))
            cells += [_candidates(word, number) for word in row]
        if len(cells) % 81:
            raise Unreadable(Fault.CELLS, run[0].number, len(cells))
        grids = [cells[start : start + 81] for start in range(0, len(cells), 81)]
        yield Block(run[0].number - 1, run[-1].number, list(map(from_candidates, grids)))


def _runs(lines: list[str]) -> Iterator[list[_Row]]:
    """Lines of about nine numbers, with at most borders between them."""
    run: list[_Row] = []
    for number, line in enumerate(lines, 1):
        if not line or (len(line) < _SHORTEST_ROW and not run):
            continue
        # A sign that stands apart from its cell is no cell.
        words = [word for word in words_of(line) if word.strip("*#@^%~<")]
        numbers = sum(_MARKS.sub("", word).isdecimal() or word == "." for word in words)
        if 6 <= numbers <= 12 and len(words) <= numbers + 3 and not _names_columns(words):
            run.append(_Row(number, words))
        elif run and not is_decoration(line):
            yield run
            run = []
    yield run


def _names_columns(words: list[str]) -> bool:
    return words == [f"c{number}" for number in COLUMN_NUMBERS]


def _has_notes(words: list[str]) -> bool:
    """In a grid of givens and blanks, a cell or two with several digits are slips of the hand."""
    noted = sum(bool(_SEVERAL_DIGITS.search(word)) for word in words)
    return noted >= 5 or noted > words.count("0") + words.count(".")


def _without_name(words: list[str], row: int) -> list[str]:
    if _ROW_NAME.fullmatch(words[0]) or (len(words) > 9 and words[0] == str(row)):
        return words[1:-1] if len(words) == 11 and words[-1] == words[0] else words[1:]
    return words[:-1] if _ROW_NAME.fullmatch(words[-1]) else words


def _candidates(word: str, number: int) -> str:
    cell = _MARKS.sub("", word)
    if stray := re.search("[^0-9.]+", cell):
        raise Unreadable(Fault.CHARACTER, number, found=stray[0])
    digits = re.sub("[0.]", "", cell)
    if len(set(digits)) < len(digits) or (digits and len(cell) not in (len(digits), 9)):
        raise Unreadable(Fault.CANDIDATE, number, found=word)
    return digits


def _by_nines(text: str, number: int) -> list[str]:
    if len(text) != 9 * 81:
        raise Unreadable(Fault.CANDIDATE_COUNT, number, len(text))
    cells = [text[start : start + 9] for start in range(0, len(text), 9)]
    for cell in cells:
        if any(mark not in ("0", ".", str(digit)) for digit, mark in enumerate(cell, 1)):
            raise Unreadable(Fault.CANDIDATE, number, found=cell)
    return [re.sub("[0.]", "", cell) for cell in cells]
