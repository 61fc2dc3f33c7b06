"""Plans and maps as files to keep."""

import io
import json
from decimal import Decimal
from typing import NamedTuple

from defusedcsv import csv
from django.utils.text import slugify
from django.utils.translation import gettext as _

from extratores.formats import deposits_csv, map_json
from extratores.models import Map, Plan
from extratores.rules.income import as_text
from extratores.rules.terrain import CELL_UNITS
from extratores.services import maps
from site_config.lib.spreadsheets import column_separator, decimal_cell


class File(NamedTuple):
    name: str
    content_type: str
    content: bytes


def map_file(map_: Map) -> File:
    text = json.dumps(map_json.dump(maps.data_of(map_)), ensure_ascii=False)
    return File(_file_name(str(map_), "json"), "application/json", text.encode())


def deposits_file(map_: Map) -> File:
    # The table holds only whole numbers, so every comma in it is a separator.
    text = deposits_csv.write(map_.patches()).replace(",", column_separator())
    return _csv_file(f"{str(map_)[:50]} {_('deposits')}", text)


def plan_file(plan: Plan) -> File:
    def amount(value: Decimal) -> str:
        return decimal_cell(as_text(value))

    text = io.StringIO()
    writer = csv.writer(text, delimiter=column_separator())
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
    content = text.encode("utf-8-sig")
    return File(_file_name(title, "csv"), "text/csv; charset=utf-8", content)


def _file_name(title: str, extension: str) -> str:
    """Only letters, digits and dashes of the title, which any header and any disk can take."""
    return f"{slugify(title, allow_unicode=True)[:60] or 'extratores'}.{extension}"
