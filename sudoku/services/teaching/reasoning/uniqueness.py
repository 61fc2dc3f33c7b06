"""Steps that rest on the puzzle's having one solution."""

from django.utils.translation import gettext as _

from sudoku.rules.step_records import Record
from sudoku.rules.steps import Technique
from sudoku.services.teaching.phrases import (
    cells_of,
    digits_in_cells,
    digits_of,
    either_cell,
    either_digit,
    in_houses,
)
from sudoku.services.teaching.reasoning.narration import (
    Narration,
    Part,
    Role,
    cells_in,
)


def unique_loop(step: Record) -> Narration:
    words = _words(step)
    if len(step["loop"]) == 4:
        start = _("The cells %(cells)s form a rectangle in two boxes, and all accept %(digits)s.")
    else:
        start = _(
            "The cells %(cells)s form a loop, with two in each row, column and box that "
            "it touches, and all accept %(digits)s."
        )
    danger = _(
        "If they held nothing else, these two digits could swap places and the puzzle"
        " would have two solutions. It has only one."
    )
    look = _("Look at the candidates that %(cells)s have in common.")
    return _told(step, look % words, [start, danger], step["loop"])


def grave(step: Record) -> Narration:
    start = _(
        "Leave out %(extras)s, and every empty cell has two candidates, each with two"
        " places in its row, column and box."
    )
    danger = _("Such a board never has exactly one solution, and this puzzle does.")
    look = _("Nearly every empty cell has two candidates. Look for those with more.")
    return _told(step, look, [start, danger], cells_in(step["extras"]))


def _told(step: Record, look: str, texts: list[str], focus: list[int]) -> Narration:
    words = _words(step)
    roles = [Role(_("Way out"), cells_in(step["extras"]))]
    if partners := sorted(set(cells_in(step["subset"])) - set(cells_in(step["extras"]))):
        roles.append(Role(_("Rest of the set"), partners))
    parts = [Part(text % words) for text in [*texts, _way_out(step["technique"])]]
    return Narration(look, parts, focus=focus, roles=roles)


def _way_out(technique: str) -> str:
    match technique:
        case Technique.UNIQUE_LOOP_1 | Technique.BUG_1:
            return _("The only way out is for %(exits)s to be %(options)s.")
        case Technique.UNIQUE_LOOP_2 | Technique.BUG_2:
            return _(
                "The only way out is a %(options)s in %(exits)s, so a cell that sees all of "
                "them cannot be %(options)s."
            )
        case Technique.UNIQUE_LOOP_3_NAKED | Technique.BUG_3:
            return _(
                "The way out is for %(exits)s to take %(options)s. Count them as one cell: "
                "with %(subset_cells)s, it uses up %(naked_digits)s %(in_cover)s."
            )
        case Technique.UNIQUE_LOOP_3_HIDDEN:
            return _(
                "So at most one of %(exit_cells)s takes a digit of the pair. Elsewhere "
                "%(in_cover)s, %(hidden_digits)s fit only %(subset_cells)s, which leaves no "
                "room there for any other digit."
            )
        case _:
            return _(
                "The %(subset_digits)s fits only %(exit_cells)s %(in_cover)s, so one of them "
                "takes it. The other must be the way out, and take %(options)s."
            )


def _words(step: Record) -> dict[str, str]:
    pattern, extras, subset = step["pattern"], step["extras"], step["subset"]
    return {
        "cells": cells_of(pattern),
        "digits": digits_of(pattern),
        "extras": digits_in_cells(extras),
        "exits": either_cell(extras),
        "exit_cells": cells_of(extras),
        "options": either_digit(extras),
        "subset_cells": cells_of(subset),
        "subset_digits": digits_of(subset),
        "naked_digits": digits_of(subset + extras),
        "hidden_digits": digits_of(subset + pattern),
        "in_cover": in_houses(step["cover"]),
    }
