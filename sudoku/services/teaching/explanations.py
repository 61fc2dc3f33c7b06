"""A recorded step in the active language."""

from django.utils.translation import gettext as _

from sudoku.rules.grid import DIGITS
from sudoku.rules.step_records import WRONG_DIGIT, Record
from sudoku.rules.steps import Technique
from sudoku.services.teaching.lessons import LESSONS
from sudoku.services.teaching.phrases import (
    cell_name,
    cells_of,
    chain,
    consequence,
    digits_in_cells,
    digits_of,
    in_houses,
    listed,
)


def explained(step: Record) -> Record:
    """What a page draws and says for one step."""
    lesson = LESSONS[step["technique"]]
    houses = step["base"] + step["cover"] + ([step["single_in"]] if step["single_in"] else [])
    drawn = "technique rating board candidates placement removals reasons"
    return {name: step[name] for name in drawn.split()} | {
        "name": str(lesson.name),
        "explanation": f"{_reasoning(step) % _words(step)} {_conclusion(step)}",
        "pattern": step["pattern"] + step["extras"] + step["subset"],
        "houses": houses,
        "links": [link | {"explanation": consequence(link)} for link in step["links"]],
    }


def explained_hint(stored: Record) -> Record:
    """A stored hint in the active language, named after its hardest step."""
    steps = [explained(step) for step in stored["steps"]]
    return {
        "technique": max(steps, key=lambda step: step["rating"] or "")["technique"],
        "explanation": " ".join(step["explanation"] for step in steps),
        **steps[-1]["placement"],
        "steps": steps,
    }


def _reasoning(step: Record) -> str:
    if step["technique"] == Technique.NAKED_SINGLE and len(step["reasons"]) < len(DIGITS) - 1:
        return _("After the earlier steps, %(digit)s is the only candidate left in %(cell)s.")
    return str(LESSONS[step["technique"]].reasoning)


def _conclusion(step: Record) -> str:
    if not (placed := step["placement"]):
        return _("So rule out %(removals)s.") % {"removals": digits_in_cells(step["removals"])}
    if step["technique"] == WRONG_DIGIT:
        return _("Erase it before you go on.")
    row, column = divmod(placed["cell"] - 1, 9)
    return _("Put %(digit)s in row %(row)s, column %(column)s.") % {
        "digit": placed["value"],
        "row": row + 1,
        "column": column + 1,
    }


def _words(step: Record) -> dict[str, str]:
    placed = [step["placement"]] if step["placement"] else []
    pattern, links = step["pattern"], step["links"]
    return {
        "cell": cells_of(placed),
        "digit": digits_of(placed),
        "cells": cells_of(pattern),
        "digits": digits_of(pattern),
        "removed": digits_of(step["removals"]),
        "in_base": in_houses(step["base"]),
        "in_cover": in_houses(step["cover"]),
        "in_house": in_houses([step["single_in"]] if step["single_in"] else []),
        "pivot": cell_name(step["pivot"]) if step["pivot"] else "",
        "others": cells_of(
            m for m in pattern if m["cell"] not in [step["pivot"], *step["aligned"]]
        ),
        "aligned": listed(map(cell_name, step["aligned"])),
        "extras": digits_in_cells(step["extras"]),
        "extra_cells": cells_of(step["extras"]),
        "subset_cells": cells_of(step["subset"]),
        "subset_digits": digits_of(step["subset"]),
        "naked_digits": digits_of(step["subset"] + step["extras"]),
        "hidden_digits": digits_of(step["subset"] + pattern),
        "chain": chain(links),
        "ends": cells_of(links[0]["start"] + links[-1]["end"]) if links else "",
    }
