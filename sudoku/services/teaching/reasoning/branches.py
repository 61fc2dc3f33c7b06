"""Steps that follow several possibilities, rated 7.5 and up."""

from django.utils.translation import gettext as _

from sudoku.rules.step_records import Record
from sudoku.services.teaching.phrases import cell_name, cells_of, listed
from sudoku.services.teaching.reasoning.narration import Narration, Part, cells_in


def aligned_triplet(step: Record) -> Narration:
    text = _(
        "Try each triple of digits in %(aligned)s: some candidates are only in those that fail."
    )
    text %= {"aligned": listed(map(cell_name, step["aligned"]))}
    return Narration(text, [Part(text)], focus=step["aligned"])


def suppositions(step: Record) -> Narration:
    text = _("Follow what each supposition about %(cells)s leads to.")
    text %= {"cells": cells_of(step["pattern"])}
    return Narration(text, [Part(text)], focus=cells_in(step["pattern"]))
