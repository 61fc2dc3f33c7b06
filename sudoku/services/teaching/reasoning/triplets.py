"""Aligned triplet exclusion, one removed candidate at a time."""

from collections.abc import Iterator
from itertools import combinations, product

from django.utils.translation import gettext as _

from sudoku.rules.step_records import Record
from sudoku.services.teaching.phrases import cell_name, either, listed
from sudoku.services.teaching.reasoning.narration import (
    Narration,
    Part,
    Role,
    digits_by_cell,
    sees,
)


def aligned_triplet(step: Record) -> Narration:
    watchers = digits_by_cell(step["pattern"])
    triplet = {cell: watchers.pop(cell) for cell in sorted(step["aligned"])}
    words = {
        "triplet": listed(map(cell_name, triplet)),
        "watchers": listed(f"{cell_name(c)} ({either(sorted(d))})" for c, d in watchers.items()),
    }
    start = _(
        "The cells %(triplet)s all see %(watchers)s. Together they cannot take all the "
        "candidates of such a cell, or it would have none left."
    )
    parts = [Part(start % words)]
    for removal in step["removals"]:
        parts += _cases(removal["cell"], removal["value"], triplet, watchers)
    return Narration(
        _("Try the candidates of %(triplet)s together.") % words,
        parts,
        focus=list(triplet),
        roles=[Role(_("Triplet"), list(triplet)), Role(_("Cells that all see"), list(watchers))],
    )


def _cases(
    cell: int, digit: int, triplet: dict[int, set[int]], watchers: dict[int, set[int]]
) -> Iterator[Part]:
    first, second = (other for other in triplet if other != cell)
    names = {"cell": cell_name(cell), "first": cell_name(first), "second": cell_name(second)}
    start = _("If %(cell)s were %(digit)s, the rules would leave %(first)s and %(second)s only:")
    yield Part(start % {**names, "digit": digit})
    for one, other in product(sorted(triplet[first]), sorted(triplet[second])):
        taken = {cell: digit, first: one, second: other}
        if any(taken[a] == taken[b] and sees(a, b) for a, b in combinations(taken, 2)):
            continue
        emptied = next(c for c, digits in watchers.items() if digits <= {digit, one, other})
        text = _("%(one)s and %(other)s, which leaves nothing for %(cell)s.")
        yield Part(text % {"one": one, "other": other, "cell": cell_name(emptied)}, "case")
