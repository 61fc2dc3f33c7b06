"""Cells, digits and houses, as the explanations name them."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from sudoku.rules.step_records import Record


def listed(words: Iterable[object]) -> str:
    *others, last = [str(word) for word in words] or [""]
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}


def cell_name(cell: int) -> str:
    row, column = divmod(cell - 1, 9)
    return _("r%(row)sc%(column)s") % {"row": row + 1, "column": column + 1}


def cells_of(marks: Iterable[Record]) -> str:
    return listed(map(cell_name, sorted({mark["cell"] for mark in marks})))


def digits_of(marks: Iterable[Record]) -> str:
    return listed(sorted({mark["value"] for mark in marks}))


def in_houses(houses: Iterable[Record]) -> str:
    """With the preposition, which Portuguese joins to the house's gender."""
    texts = {
        "row": (_("in row %(number)s"), _("in rows %(number)s")),
        "column": (_("in column %(number)s"), _("in columns %(number)s")),
        "box": (_("in box %(number)s"), _("in boxes %(number)s")),
    }
    by_kind: dict[str, list[int]] = {}
    for house in houses:
        by_kind.setdefault(house["kind"], []).append(house["number"])
    return listed(
        texts[kind][len(numbers) > 1] % {"number": listed(sorted(numbers))}
        for kind, numbers in by_kind.items()
    )


def either(words: Iterable[object]) -> str:
    *others, last = [str(word) for word in words] or [""]
    if not others:
        return last
    return _("%(others)s or %(last)s") % {"others": ", ".join(others), "last": last}


def either_cell(marks: Iterable[Record]) -> str:
    return either(map(cell_name, sorted({mark["cell"] for mark in marks})))


def either_digit(marks: Iterable[Record]) -> str:
    return either(sorted({mark["value"] for mark in marks}))


def digits_in_cells(marks: list[Record]) -> str:
    """Digits that are in the same cells are named together."""
    by_cells: dict[str, list[int]] = {}
    for digit in sorted({mark["value"] for mark in marks}):
        by_cells.setdefault(cells_of(m for m in marks if m["value"] == digit), []).append(digit)
    return "; ".join(
        _("%(digit)s in %(cells)s") % {"digit": listed(digits), "cells": cells}
        for cells, digits in by_cells.items()
    )


def premise(link: Record) -> str:
    start = link["start"]
    if link["strong"]:
        text = _("Suppose the %(digit)s is not in %(cells)s. Then:")
    else:
        text = _("Suppose the %(digit)s goes in %(cells)s. Then:")
    return text % {"digit": start[0]["value"], "cells": either_cell(start)}


def consequence(link: Record, house: Record | None = None) -> str:
    """What follows at a link's end, and why, given the house that joins its ends."""
    end = link["end"]
    if end[0]["cell"] == link["start"][0]["cell"]:
        text = (
            _("Only the %(digit)s is left for %(cells)s.")
            if link["strong"]
            else _("%(cells)s cannot also be %(digit)s.")
        )
    elif house is None:
        text = (
            _("The %(digit)s goes in %(cells)s.")
            if link["strong"]
            else _("There is no %(digit)s in %(cells)s.")
        )
    elif link["strong"]:
        text = _("The %(digit)s goes in %(cells)s: it has nowhere else %(in_house)s.")
    else:
        text = _("The %(digit)s leaves %(cells)s: there is one %(in_house)s already.")
    return text % {
        "digit": end[0]["value"],
        "cells": either_cell(end) if link["strong"] else cells_of(end),
        "in_house": in_houses([house] if house else []),
    }
