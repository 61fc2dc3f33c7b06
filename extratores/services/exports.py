"""Plans and maps as files to keep."""

import io
from decimal import Decimal
from typing import NamedTuple

from defusedcsv import csv
from django.utils.formats import get_format
from django.utils.text import slugify
from django.utils.translation import gettext as _

from extratores.models import Plan
from extratores.rules.income import as_text
from extratores.rules.terrain import CELL_UNITS

CSV = "text/csv; charset=utf-8"


class File(NamedTuple):
    name: str
    content_type: str
    content: bytes


def plan_csv(plan: Plan) -> File:
    """As a spreadsheet in the reader's language expects it: a decimal comma takes semicolons."""
    point = get_format("DECIMAL_SEPARATOR")

    def amount(value: Decimal) -> str:
        return as_text(value).replace(".", point)

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if point == "," else ",")
    writer.writerow(_plan_columns())
    for number, placed in enumerate(plan.placements.all(), 1):
        corner = [placed.x, placed.y]
        centre = [(2 * cell + placed.size) * CELL_UNITS // 2 for cell in corner]
        names = [plan.name, str(plan.map), number, str(placed.type), placed.type.slug]
        figures = [placed.sum, amount(placed.income * plan.factor), placed.energy]
        costs = [placed.metal_cost, placed.payback_seconds]
        writer.writerow([*names, *corner, *centre, *figures, *costs])
    return _csv_file(plan.name, text.getvalue())


def _plan_columns() -> list[str]:
    return [
        _("plan"),
        _("map"),
        _("order"),
        _("extractor type"),
        _("unit code"),
        "x",
        "y",
        _("centre x (game units)"),
        _("centre y (game units)"),
        _("sum"),
        _("metal per second"),
        _("energy per second"),
        _("metal cost"),
        _("payback (seconds)"),
    ]


def _csv_file(title: str, text: str) -> File:
    # Without the byte order mark, Excel reads the accents in another encoding.
    return File(_file_name(title, "csv"), CSV, text.removeprefix("\ufeff").encode("utf-8-sig"))


def _file_name(title: str, extension: str) -> str:
    """Only letters, digits and dashes of the title, which any header and any disk can take."""
    return f"{slugify(title, allow_unicode=True)[:60] or 'extratores'}.{extension}"
