"""A map's deposits as a table, read back however a spreadsheet saved it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from extratores import bounds
from extratores.formats import limits
from extratores.formats.errors import FormatError, gettext_noop, reading
from extratores.formats.text import label
from extratores.rules.terrain import MAX_METAL, Patch
from site_config.lib.text import decode

SEPARATORS = ",;\t| "
TITLE_ROWS = 50
MOST_COLUMNS = 200
WORKBOOK_MAGICS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
SYNONYMS = {"z": "y", "coluna": "x", "linha": "y", "largura": "width", "altura": "height"}
RANGES = {
    "x": (0, bounds.MAP_SIDE - 1),
    "y": (0, bounds.MAP_SIDE - 1),
    "width": (1, bounds.MAP_SIDE),
    "height": (1, bounds.MAP_SIDE),
    "metal": (0, MAX_METAL),
}
HEADING = re.compile(r"[\W_]*([a-z]+)[\W_]*(?:\((?:cells|celulas|0-255)\))?")
WHOLE = re.compile(r"\+?([0-9]{1,12})(?:[.,]0*)?")
SCIENTIFIC = re.compile(r"([0-9])[.,]([0-9]+)[eE]\+?0?([0-9])")
GROUPED = re.compile(r"\+?([1-9])[.,' ’]([0-9]{3})(?:[.,]0+)?")

WORKBOOK = gettext_noop("This is a workbook or a zip, not a CSV file. Save it as CSV.")
NO_HEADER = gettext_noop(
    "The table has no header row with x, y, width, height and metal. Missing: %(columns)s."
)
NO_ROWS = gettext_noop("The table has a header but no deposits. To remove them all, edit the map.")
REPEATED = gettext_noop("Line %(line)d: more than one column stands for “%(column)s”.")
BROKEN_ROW = gettext_noop("Line %(line)d: a quotation mark is not closed, or a cell is too long.")
EXTRA_CELLS = gettext_noop("Line %(line)d has more cells than the header.")
BAD_NUMBER = gettext_noop(
    "Line %(line)d: %(column)s must be a whole number from %(low)d to %(high)d, not “%(value)s”."
)
AMBIGUOUS = gettext_noop(
    "Line %(line)d: “%(value)s” in %(column)s could be %(low)d or %(high)d. Use digits only."
)

Rows = Iterator[tuple[int, list[str]]]


def write(deposits: Iterable[Patch]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows([Patch._fields, *deposits])
    return out.getvalue()


def read(content: bytes) -> list[Patch]:
    with reading("CSV"):
        if content.startswith(WORKBOOK_MAGICS):
            raise FormatError(WORKBOOK)
        limits.check_bytes(len(content), limits.TEXT_FILE_BYTES)
        line, header, rows = _find_header(decode(content).rstrip("\x1a\0"))
        for column in RANGES:
            if header.count(column) > 1:
                raise FormatError(REPEATED, {"line": line, "column": column})
        deposits = []
        for line, row in rows:
            if row[0].startswith("#") and not any(row[1:]):
                continue
            if any(row[len(header) :]):
                raise FormatError(EXTRA_CELLS, {"line": line})
            cells = dict(zip(header, row, strict=False))
            if all(_column(cells.get(column, "")) == column for column in RANGES):
                continue
            deposits.append(Patch(*(_number(cells.get(key, ""), key, line) for key in RANGES)))
            limits.check_deposits(len(deposits))
        if not deposits:
            raise FormatError(NO_ROWS)
    return deposits


def _rows(text: str, separator: str) -> Rows:
    """The rows that hold anything, each with its line number."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield reader.line_num, cells
    except csv.Error as error:
        raise FormatError(BROKEN_ROW, {"line": reader.line_num}) from error


def _column(heading: str) -> str:
    plain = unicodedata.normalize("NFKD", heading[:40]).encode("ascii", "ignore").decode().lower()
    return SYNONYMS.get(match[1], match[1]) if (match := HEADING.fullmatch(plain)) else ""


def _find_header(text: str) -> tuple[int, list[str], Rows]:
    """The separator is the one under which a row near the top names all the columns."""
    fewest = list(RANGES)
    for separator in SEPARATORS:
        rows = _rows(text, separator)
        with suppress(FormatError):
            for line, row in islice(rows, TITLE_ROWS):
                header = [_column(cell) for cell in row[:MOST_COLUMNS]]
                missing = [column for column in RANGES if column not in header]
                if not missing:
                    return line, header, rows
                fewest = min(fewest, missing, key=len)
    raise FormatError(NO_HEADER, {"columns": ", ".join(fewest)})


def _number(cell: str, column: str, line: int) -> int:
    """A dot or a comma may mark decimals or thousands: whichever gives a value that can be."""
    low, high = RANGES[column]
    value = unicodedata.normalize("NFKC", cell[:40]).removeprefix("'").strip('="')
    # 1.024E+03 is exact, whereas 1.02E+03 has lost a digit.
    if (parts := SCIENTIFIC.fullmatch(value)) and (power := int(parts[3])) <= len(parts[2]):
        value = f"{parts[1]}{parts[2][:power]}.{parts[2][power:]}"
    readings = sorted(
        number
        for pattern in (WHOLE, GROUPED)
        if (match := pattern.fullmatch(value))
        and low <= (number := int("".join(match.groups()))) <= high
    )
    if len(readings) == 1:
        return readings[0]
    low, high = readings or (low, high)
    raise FormatError(
        AMBIGUOUS if readings else BAD_NUMBER,
        {"line": line, "column": column, "value": label(cell), "low": low, "high": high},
    )
