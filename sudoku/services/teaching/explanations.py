"""A recorded step in the active language."""

from django.utils.translation import gettext as _

from sudoku.rules.step_records import WRONG_DIGIT, Record, hardest_technique
from sudoku.services.teaching.lessons import LESSONS
from sudoku.services.teaching.phrases import digits_in_cells


def explained(step: Record, *, with_branches: bool = True) -> Record:
    """What a page draws and says for one step: in parts, and whole as `explanation`."""
    lesson = LESSONS[step["technique"]]
    told = lesson.reasoning(step)
    conclusion = f"{told.recap} {_conclusion(step)}".strip()
    # A single's recap is its whole reasoning over again.
    is_repeated = told.recap and not step["removals"] and not told.branches
    said = [] if is_repeated else [part.text for part in told.parts]
    branches = list(told.branches) if with_branches else []
    said += [node["text"] for branch in branches for node in branch["nodes"]]
    sentences = [part.text for part in told.parts if part.kind == "link"]
    houses = step["base"] + step["cover"] + ([step["single_in"]] if step["single_in"] else [])
    drawn = "technique rating board candidates placement removals reasons"
    return {name: step[name] for name in drawn.split()} | {
        "name": str(lesson.name),
        "english_name": lesson.english_name if step["rating"] else "",
        "look": told.look,
        "reasoning": [part._asdict() for part in told.parts],
        "branches": branches,
        "conclusion": conclusion,
        "explanation": " ".join([*said, conclusion]),
        "focus": list(told.focus),
        "roles": [role._asdict() for role in told.roles],
        "pattern": step["pattern"] + step["extras"] + step["subset"],
        "houses": houses,
        "links": [
            link | {"explanation": sentence}
            for link, sentence in zip(step["links"], sentences, strict=True)
        ],
    }


def explained_hint(stored: Record, *, is_stale: bool = False) -> Record:
    """A stored hint in the active language, named after its hardest step."""
    kept = stored["steps"]
    # A hard hint runs to many kilobytes, which every later move would carry and store.
    if is_stale and any(step.get("branches") for step in kept):
        kept = kept[-1:]
    steps = [explained(step, with_branches=not is_stale) for step in kept]
    return {
        "technique": hardest_technique(stored),
        "explanation": " ".join(step["explanation"] for step in steps),
        **steps[-1]["placement"],
        "steps": steps,
    }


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
