"""Takes the names of rows and columns, such as `A`, `r1` or `1`, off the edges of a grid."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from sudoku.rules.reading.faults import Fault, Unreadable
from sudoku.rules.reading.lines import CELLS, fields_of, is_decoration, words_of
from sudoku.rules.reading.rows import COLUMN_NUMBERS

_NAMED_ROW = re.compile(
    r"""[\s,;|>"']*(?P<name>(?:r|l|row ?|linha ?)?[1-9]|[a-k])[.):"']?"""
    r"""(?: *[,;\t|\u2502\u2551]| )(?P<rest>.*)""",
    re.IGNORECASE,
)
_NAMED_ON_THE_RIGHT = re.compile(r"(?P<rest>.*)[\s,;|](?P<name>r[1-9]|[a-k])", re.IGNORECASE)


@dataclass(frozen=True)
class _NamedRow:
    index: int
    name: str
    rest: str


def without_coordinates(lines: list[str]) -> list[str]:
    """The same lines, so that a fault keeps its line number."""
    bare = list(lines)
    for run in filter(_is_grid, _runs(lines)):
        above = _column_numbers(lines, range(run[0].index - 1, -1, -1))
        below = _column_numbers(lines, range(run[-1].index + 1, len(lines)))
        if above is None and _may_be_first_column(run):
            raise Unreadable(Fault.EMPTY_CELLS, run[0].index + 1)
        for row in run:
            bare[row.index] = row.rest
        for index in (above, below):
            if index is not None:
                bare[index] = ""
    return bare


def _runs(lines: list[str]) -> Iterator[list[_NamedRow]]:
    """Lines whose names go up, with at most borders between them."""
    run: list[_NamedRow] = []
    for index, line in enumerate(lines):
        if not line or is_decoration(line):
            continue
        match = _named(line)
        if run and (not match or not _follows(match["name"].lower(), run[-1].name)):
            yield run
            run = []
        if match:
            run.append(_NamedRow(index, match["name"].lower(), _rest(match)))
    yield run


def _named(line: str) -> re.Match[str] | None:
    left = _NAMED_ROW.fullmatch(line)
    if left and not left["name"].isdigit():
        return left
    right = _NAMED_ON_THE_RIGHT.fullmatch(line.rstrip())
    return right if right and _width(right["rest"]) == 9 else left


def _follows(name: str, before: str) -> bool:
    is_same_kind = name[:-1] == before[:-1] and name.isalpha() == before.isalpha()
    return is_same_kind and name > before


def _rest(match: re.Match[str]) -> str:
    """The line after its name, less the same name again on the right."""
    rest, name = match["rest"], match["name"]
    is_repeated = rest.rstrip().endswith(name) and (not name.isdigit() or _width(rest) == 10)
    return rest.rstrip().removesuffix(name) if is_repeated else rest


def _is_grid(run: list[_NamedRow]) -> bool:
    """Most rows are enough, so that a damaged grid is reported and not skipped as a title."""
    names = "".join(row.name for row in run)
    if any(row.name.isdigit() for row in run) and names != COLUMN_NUMBERS:
        return False
    return sum(_width(row.rest) == 9 or bool(fields_of(row.rest)) for row in run) >= 5


def _may_be_first_column(run: list[_NamedRow]) -> bool:
    """Givens 1 to 9 with a spare column on the right look like numbered rows."""
    ninth_fields = [fields_of(row.rest)[8:9] for row in run]
    return run[0].name.isdigit() and all(field == [""] for field in ninth_fields)


def _column_numbers(lines: list[str], outwards: range) -> int | None:
    index = next((index for index in outwards if not is_decoration(lines[index])), None)
    if index is None:
        return None
    digits = "".join(word for word in words_of(lines[index]) if not word.isalpha())
    return index if digits == COLUMN_NUMBERS else None


def _width(line: str) -> int:
    cells = "".join(words_of(line))
    return len(fields_of(line)) or (len(cells) if CELLS.fullmatch(cells) else 0)
