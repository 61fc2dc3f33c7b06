"""Steps that try each candidate of one cell."""

from django.utils.translation import gettext as _

from sudoku.rules.step_records import Record
from sudoku.services.teaching.phrases import (
    cell_name,
    digits_of,
    either,
    in_houses,
    listed,
)
from sudoku.services.teaching.reasoning.narration import (
    Narration,
    Part,
    Role,
    digits_by_cell,
    sees,
)


def wing(step: Record) -> Narration:
    """An XY-Wing, or an XYZ-Wing, whose pivot can itself take the digit."""
    pincers = digits_by_cell(step["pattern"])
    options = pincers.pop(step["pivot"])
    digit = step["removals"][0]["value"]
    words = {
        "pivot": cell_name(step["pivot"]),
        "options": either(sorted(options)),
        "pincers": listed(f"{cell_name(c)} ({either(sorted(d))})" for c, d in pincers.items()),
        "digit": digit,
    }
    start = _("The pivot, %(pivot)s, can only be %(options)s. It sees two pincers: %(pincers)s.")
    case = _(
        "If the pivot is %(option)s, the pincer %(pincer)s loses its %(option)s and "
        "must be %(digit)s."
    )
    cases = [
        case % {"option": min(digits - {digit}), "pincer": cell_name(cell), "digit": digit}
        for cell, digits in pincers.items()
    ]
    if digit in options:
        cases.append(_("Otherwise the pivot itself is %(digit)s.") % words)
        end = _(
            "In every case one of these three cells is %(digit)s, so a cell that sees all"
            " three cannot be."
        )
    else:
        end = _("Either way one of the pincers is %(digit)s, so a cell that sees both cannot be.")
    return Narration(
        _("Look at %(pivot)s, and at the cells with two candidates that it sees.") % words,
        [Part(start % words), *(Part(text, "case") for text in cases), Part(end % words)],
        focus=[step["pivot"]],
        roles=[Role(_("Pivot"), [step["pivot"]]), Role(_("Pincers"), list(pincers))],
    )


def large_wing(step: Record) -> Narration:
    """A group of cells with one digit to spare, and a cell with two candidates: the wing."""
    tip = step["pivot"]
    group = digits_by_cell(step["pattern"])
    options = sorted(group.pop(tip))
    digits = set().union(*group.values())
    words = {
        "wing": cell_name(tip),
        "options": either(options),
        "group": listed(map(cell_name, sorted(group))),
        "digits": listed(sorted(digits)),
        "in_base": in_houses(step["base"]),
    }
    start = _(
        "The group %(group)s, %(in_base)s, holds only %(digits)s: one digit more than"
        " it has cells. The wing, %(wing)s, can only be %(options)s."
    )
    shared = [d for d in options if all(sees(tip, c) for c in group if d in group[c])]
    case = _("If the wing is %(option)s, the group loses its %(option)s and needs all of %(rest)s.")
    cases = [case % {"option": d, "rest": listed(sorted(digits - {d}))} for d in shared]
    if shared == options:
        end = _(
            "Either way each of %(digits)s is in the group or in the wing. A cell that "
            "sees all of a digit’s places there cannot have it."
        )
    else:
        words["digit"] = digits_of(step["removals"])
        cases.append(_("Otherwise the wing itself is %(digit)s.") % words)
        end = _(
            "Either way there is a %(digit)s in the group or in the wing. A cell that "
            "sees all its places there cannot be %(digit)s."
        )
    return Narration(
        _("Compare %(wing)s with the cells that have few candidates %(in_base)s.") % words,
        [Part(start % words), *(Part(text, "case") for text in cases), Part(end % words)],
        focus=[tip],
        roles=[Role(_("Wing"), [tip]), Role(_("Group"), sorted(group))],
    )


def aligned_pair(step: Record) -> Narration:
    watchers = digits_by_cell(step["pattern"])
    pair = {cell: watchers.pop(cell) for cell in step["aligned"]}
    words = {
        "pair": listed(map(cell_name, pair)),
        "watchers": listed(f"{cell_name(c)} ({either(sorted(d))})" for c, d in watchers.items()),
    }
    start = _(
        "The pair %(pair)s both see %(watchers)s. Together they cannot take both "
        "candidates of such a cell, or it would have none left."
    )
    parts = [Part(start % words)]
    for removal in step["removals"]:
        [other] = pair.keys() - {removal["cell"]}
        tried = {
            "cell": cell_name(removal["cell"]),
            "digit": removal["value"],
            "other": cell_name(other),
        }
        text = _("If %(cell)s were %(digit)s, nothing would work in %(other)s:")
        parts.append(Part(text % tried))
        parts += [_failure(removal["value"], digit, watchers) for digit in sorted(pair[other])]
    return Narration(
        _("Try the candidates of %(pair)s together.") % words,
        parts,
        focus=list(pair),
        roles=[Role(_("Pair"), list(pair)), Role(_("Cells that both see"), list(watchers))],
    )


def _failure(supposed: int, digit: int, watchers: dict[int, set[int]]) -> Part:
    if digit == supposed:
        text = _("The %(digit)s would repeat.") % {"digit": digit}
    else:
        emptied = next(cell for cell, digits in watchers.items() if digits == {supposed, digit})
        text = _("The %(digit)s would leave nothing for %(cell)s.") % {
            "digit": digit,
            "cell": cell_name(emptied),
        }
    return Part(text, "case")
