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
        "row": _("in row %(number)s"),
        "column": _("in column %(number)s"),
        "box": _("in box %(number)s"),
    }
    return listed(texts[house["kind"]] % house for house in houses)


def digits_in_cells(marks: list[Record]) -> str:
    """Digits that are in the same cells are named together."""
    by_cells: dict[str, list[int]] = {}
    for digit in sorted({mark["value"] for mark in marks}):
        by_cells.setdefault(cells_of(m for m in marks if m["value"] == digit), []).append(digit)
    return "; ".join(
        _("%(digit)s in %(cells)s") % {"digit": listed(digits), "cells": cells}
        for cells, digits in by_cells.items()
    )


def chain(links: list[Record]) -> str:
    """Each link starts where the last one ended, so only the first needs its premise."""
    if not links:
        return ""
    if links[0]["strong"]:
        premise = _("Suppose there is no %(digit)s in %(cells)s. Then, in turn:")
    else:
        premise = _("Suppose the %(digit)s goes in %(cells)s. Then, in turn:")
    return " ".join([premise % _group(links[0]["start"]), *map(consequence, links)])


def consequence(link: Record) -> str:
    if link["strong"]:
        return _("The %(digit)s goes in %(cells)s.") % _group(link["end"])
    return _("There is no %(digit)s in %(cells)s.") % _group(link["end"])


def _group(marks: list[Record]) -> dict[str, object]:
    return {"digit": marks[0]["value"], "cells": "/".join(cell_name(m["cell"]) for m in marks)}
