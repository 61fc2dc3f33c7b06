"""Steps that follow links from one candidate to the next."""

from django.utils.translation import gettext as _

from sudoku.rules.grid import cell_set, houses_holding
from sudoku.rules.step_records import Record
from sudoku.rules.steps import Technique
from sudoku.services.teaching.phrases import (
    cell_name,
    cells_of,
    consequence,
    digits_in_cells,
    either_cell,
    in_houses,
    premise,
)
from sudoku.services.teaching.reasoning.narration import (
    Narration,
    Part,
    Role,
    cells_in,
)


def strong_links(step: Record) -> Narration:
    links = step["links"]
    first, last = links[0]["start"], links[-1]["end"]
    middle = [mark for link in links[1:] for mark in link["start"]]
    words = {
        "digit": first[0]["value"],
        "in_base": in_houses(step["base"]),
        "in_cover": in_houses(step["cover"]),
        "ends": cells_of(first + last),
        "either_end": either_cell(first + last),
        "middle": cells_of(middle),
    }
    ends, joint = _("Ends"), _("Joint")
    if step["technique"] == Technique.SKYSCRAPER:
        start = _(
            "The %(digit)s %(in_base)s has just two places in each. %(middle)s, "
            "%(in_cover)s, are the skyscraper’s base, and %(ends)s its tops."
        )
        ends, joint = _("Tops"), _("Base of the skyscraper")
    elif step["technique"] == Technique.TWO_STRING_KITE:
        start = _(
            "The %(digit)s %(in_base)s has just two places in each. These are the kite’s "
            "strings: %(middle)s join them %(in_cover)s, and %(ends)s are the loose ends."
        )
    else:
        start = _(
            "The %(digit)s %(in_base)s has just two options in each: if one fails, the "
            "other holds. These strong links join up in a chain, whose ends are %(ends)s."
        )
    end = _(
        "So there is a %(digit)s in %(either_end)s, and a cell that sees them all "
        "cannot be %(digit)s."
    )
    return Narration(
        _("Look at where the %(digit)s can go %(in_base)s.") % words,
        [Part(start % words), *_followed(step), Part(end % words)],
        roles=[Role(ends, cells_in(first + last)), Role(joint, cells_in(middle))],
    )


def cycle(step: Record) -> Narration:
    nodes = [link["start"][0] for link in step["links"]]
    closes = _(
        "We are back at the start, so the chain also works backwards. There are just "
        "two ways to fill it:"
    )
    ways = [Part(f"{digits_in_cells(way)}.", "case") for way in (nodes[::2], nodes[1::2])]
    end = _("Each candidate struck out sees its own digit in both of them.")
    return _from_start(step, [Part(closes), *ways, Part(end)])


def forcing_chain(step: Record) -> Narration:
    end = _("But that is the opposite of what we supposed, so the supposition was wrong.")
    return _from_start(step, [Part(end)])


def _from_start(step: Record, ending: list[Part]) -> Narration:
    cell = step["links"][0]["start"][0]["cell"]
    look = _("Make a supposition about %(cell)s, and follow its consequences.")
    return Narration(
        look % {"cell": cell_name(cell)},
        [*_followed(step), *ending],
        focus=[cell],
        roles=[Role(_("Start of the chain"), [cell])],
    )


def _followed(step: Record) -> list[Part]:
    links = (Part(consequence(link, _house_of(step, link)), "link") for link in step["links"])
    return [Part(premise(step["links"][0])), *links]


def _house_of(step: Record, link: Record) -> Record | None:
    """Records keep no link's house. A strong link's is one with no other place for the digit."""
    ends = {cell - 1 for cell in cells_in(link["start"] + link["end"])}
    digit = str(link["end"][0]["value"])
    fitting = [
        {"kind": house.kind.value, "number": house.number + 1}
        for house in houses_holding(cell_set(ends))
        if not link["strong"]
        or all(cell in ends or digit not in step["candidates"][cell] for cell in house.cells)
    ]
    named = step["base"] if link["strong"] else step["cover"]
    return min(fitting, key=lambda house: house not in named, default=None)
