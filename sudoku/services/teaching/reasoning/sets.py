"""Intersections, subsets and fish: some digits have only as many places."""

from django.utils.translation import gettext as _

from sudoku.rules.step_records import Record
from sudoku.services.teaching.phrases import (
    cell_name,
    cells_of,
    digits_of,
    in_houses,
)
from sudoku.services.teaching.reasoning.narration import (
    Narration,
    Part,
    cells_in,
)


def intersection(step: Record) -> Narration:
    return _told(
        step,
        _("Look at where the %(digits)s can go %(in_base)s."),
        _("The %(digits)s fits only %(cells)s %(in_base)s, and these cells are all %(in_cover)s."),
        _(
            "Whichever of them takes it, there will be a %(digits)s %(in_cover)s, and no "
            "room for another."
        ),
    )


def naked_set(step: Record) -> Narration:
    return _told(
        step,
        _("Look for cells with few candidates %(in_base)s."),
        _("Between them, %(cells)s can hold only %(digits)s: %(size)s cells for %(size)s digits."),
        _(
            "In whatever order, they use up these digits, and leave none of them for the "
            "other cells %(in_base)s."
        ),
    )


def hidden_set(step: Record) -> Narration:
    return _told(
        step,
        _("Look for digits with few places %(in_base)s."),
        _(
            "The digits %(digits)s fit only %(cells)s %(in_base)s: %(size)s digits for "
            "%(size)s cells."
        ),
        _("If any other digit took one of these cells, one of them would have nowhere to go."),
    )


def fish(step: Record) -> Narration:
    return _told(
        step,
        _("Look at where the %(digits)s can go %(in_base)s."),
        _("Every place for the %(digits)s %(in_base)s is also %(in_cover)s."),
        _(
            "The digit must appear %(lines)s times %(in_base)s, and can appear only "
            "%(lines)s times %(in_cover)s. So the ringed cells supply them all, and none "
            "is left for the other cells there."
        ),
    )


def x_wing(step: Record) -> Narration:
    first, second, third, fourth = cells_in(step["pattern"])
    words = _words(step)
    corners = _(
        "The %(digits)s %(in_base)s fits only the four corners of a rectangle, and "
        "must take two opposite ones:"
    )
    case = _("If %(one)s is %(digits)s, so is %(other)s.")
    cases = [
        Part(case % (words | {"one": cell_name(one), "other": cell_name(other)}), "case")
        for one, other in ((first, fourth), (second, third))
    ]
    end = _(
        "Either way the corners supply the %(digits)s %(in_cover)s, and no other cell"
        " there can have it."
    )
    return fish(step)._replace(parts=[Part(corners % words), *cases, Part(end % words)])


def _told(step: Record, look: str, *texts: str) -> Narration:
    words = _words(step)
    return Narration(look % words, [Part(text % words) for text in texts])


def _words(step: Record) -> dict[str, object]:
    return {
        "cells": cells_of(step["pattern"]),
        "digits": digits_of(step["pattern"]),
        "size": len(cells_in(step["pattern"])),
        "lines": len(step["base"]),
        "in_base": in_houses(step["base"]),
        "in_cover": in_houses(step["cover"]),
    }
