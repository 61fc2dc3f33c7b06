"""CSV as a spreadsheet in the reader's language expects it."""

import codecs
from collections.abc import Iterable, Iterator
from datetime import datetime, tzinfo
from io import StringIO
from itertools import chain, islice

from defusedcsv import csv
from django.http import StreamingHttpResponse
from django.utils import translation
from django.utils.formats import get_format
from django.utils.http import content_disposition_header

_BATCH_ROWS = 25


def column_separator() -> str:
    """A decimal comma takes semicolons."""
    return ";" if get_format("DECIMAL_SEPARATOR") == "," else ","


def decimal_cell(number: str) -> str:
    return number.replace(".", get_format("DECIMAL_SEPARATOR"))


def moment_cell(moment: datetime | None, zone: tzinfo) -> str:
    return moment.astimezone(zone).isoformat(" ")[:19] if moment else ""


def csv_lines(columns: list[str], rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    """Written a few rows at a time, however many there are. A cell never opens as a formula."""
    return _lines(chain([columns], rows), translation.get_language())


def csv_download(name: str, lines: Iterator[bytes]) -> StreamingHttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return StreamingHttpResponse(lines, content_type="text/csv; charset=utf-8", headers=headers)


def _lines(rows: Iterator[Iterable[object]], language: str | None) -> Iterator[bytes]:
    # Without the byte order mark, Excel reads the accents in another encoding.
    yield codecs.BOM_UTF8
    # This runs after the view has returned, so it brings the request's language along.
    with translation.override(language):
        while batch := list(islice(rows, _BATCH_ROWS)):
            text = StringIO()
            csv.writer(text, delimiter=column_separator()).writerows(batch)
            yield text.getvalue().encode()
