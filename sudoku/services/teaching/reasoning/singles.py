"""Steps that place a digit without any notes."""

from django.utils.translation import gettext as _

from sudoku.rules.grid import BLANK, DIGITS, HOUSES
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
    sees,
)


def wrong_digit(step: Record) -> Narration:
    words = _words(step)
    return _in_cell(step, _("The digit in %(cell)s is not part of the solution.") % words)


def from_solution(step: Record) -> Narration:
    # A hint that was stored when the techniques ended at 7.4 lacks this.
    if step.get("needs_nested_chains"):
        text = _(
            "From here it takes chains inside chains, rated 9.5 or more, so this digit comes "
            "from the solution."
        )
        return _in_cell(step, text)
    return _in_cell(
        step,
        _("None of our techniques reaches a digit from here, so this one comes from the solution."),
    )


def full_house(step: Record) -> Narration:
    words = _words(step)
    text = _(
        "There is just one empty cell %(in_house)s. Count from 1 to 9: the digit that"
        " you do not find goes there."
    )
    recap = _("Only %(cell)s is empty %(in_house)s, and only the %(digit)s is missing.")
    return Narration(_look_in_house(step), [Part(text % words)], recap=recap % words)


def hidden_single(step: Record) -> Narration:
    words, house = _words(step), step["single_in"]
    cells = next(
        h.cells for h in HOUSES if (h.kind, h.number + 1) == (house["kind"], house["number"])
    )
    rivals = {cell + 1 for cell in cells if step["board"][cell] == BLANK} - {
        step["placement"]["cell"]
    }
    if all(any(sees(rival, reason) for reason in step["reasons"]) for rival in rivals):
        text = _(
            "The ringed digit is still missing %(in_house)s. Cross out the empty cells "
            "that already see it, by their row, column or box: just one is left."
        )
    else:
        text = _(
            "After the earlier steps, one of the digits missing %(in_house)s is a "
            "candidate in just one cell."
        )
    recap = _(
        "The %(digit)s must go somewhere %(in_house)s, and every cell there but %(cell)s is"
        " filled or ruled out."
    )
    return Narration(_look_in_house(step), [Part(text % words)], recap=recap % words)


def naked_single(step: Record) -> Narration:
    if len(step["reasons"]) < len(DIGITS) - 1:
        text = _("The earlier steps have left %(cell)s with a single candidate.")
        recap = _("After the earlier steps, %(digit)s is the only candidate left in %(cell)s.")
    else:
        text = _(
            "Go through the row, the column and the box of %(cell)s. Eight different "
            "digits are there already, ringed, so only one is left for it."
        )
        recap = _("Every digit but %(digit)s is ruled out of %(cell)s by its row, column and box.")
    words = _words(step)
    return _in_cell(step, text % words)._replace(recap=recap % words)


def direct_intersection(step: Record) -> Narration:
    words = _words(step)
    look = _("Follow one digit %(in_base)s, and then %(in_house)s.")
    texts = [
        _(
            "The ringed digit fits only %(cells)s %(in_base)s. These cells are all "
            "%(in_cover)s, so it can go nowhere else there."
        ),
        _("That rules it out of %(ruled_out)s, and leaves it one cell %(in_house)s."),
    ]
    return _direct(step, look % words, texts)


def direct_hidden_set(step: Record) -> Narration:
    texts = [
        _(
            "The digits %(digits)s fit only %(cells)s %(in_base)s, so these cells are "
            "reserved for them."
        ),
        _(
            "Another digit thus loses its place in %(ruled_out)s, and is left with one "
            "cell %(in_house)s."
        ),
    ]
    return _direct(step, _look_in_house(step), texts)


def _direct(step: Record, look: str, texts: list[str]) -> Narration:
    words = _words(step)
    recap = _("That leaves only %(cell)s for the %(digit)s %(in_house)s.")
    parts = [Part(text % words) for text in texts]
    return Narration(look, parts, recap=recap % words)


def _in_cell(step: Record, text: str) -> Narration:
    look = _("Look at %(cell)s.") % _words(step)
    return Narration(look, [Part(text)], focus=[step["placement"]["cell"]])


def _look_in_house(step: Record) -> str:
    return _("Look at which digits are missing %(in_house)s.") % _words(step)


def _words(step: Record) -> dict[str, object]:
    return {
        "cell": cell_name(step["placement"]["cell"]),
        "digit": step["placement"]["value"],
        "cells": cells_of(step["pattern"]),
        "digits": digits_of(step["pattern"]),
        "ruled_out": cells_of(step["removals"]),
        "in_base": in_houses(step["base"]),
        "in_cover": in_houses(step["cover"]),
        "in_house": in_houses([step["single_in"]] if step["single_in"] else []),
    }
