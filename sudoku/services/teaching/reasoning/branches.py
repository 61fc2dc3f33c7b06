"""Steps that try one supposition, or several, and follow each as a branch."""

from django.utils.translation import gettext as _

from sudoku.rules.step_records import Record
from sudoku.rules.steps import Proof, Technique
from sudoku.services.teaching.phrases import (
    cell_name,
    cells_of,
    digits_of,
    either_cell,
    either_digit,
    in_houses,
)
from sudoku.services.teaching.reasoning.narration import Narration, Part, cells_in


def suppositions(step: Record) -> Narration:
    assumed = [branch[0] for branch in step["branches"]]
    words = {
        **_named(assumed[0]),
        "cells": either_cell(assumed),
        "digits": either_digit(assumed),
        "in_base": in_houses(step["base"]),
    }
    look, start = _opening(step)
    return Narration(
        look % words,
        [Part(start % words)],
        focus=cells_in(assumed),
        recap=_ending(step),
        branches=[_told(branch) for branch in step["branches"]],
    )


def _opening(step: Record) -> tuple[str, str]:
    """Where to look, and why the branches cover every case."""
    if step["proof"] == Proof.CELL:
        return (
            _("Try each candidate of %(cell)s, and see what they all lead to."),
            _("%(cell)s must be %(digits)s. Follow each case."),
        )
    if step["proof"] == Proof.UNIT:
        return (
            _("Try each place of the %(digit)s %(in_base)s, and see what they all lead to."),
            _("The %(digit)s %(in_base)s must go in %(cells)s. Follow each case."),
        )
    look = _("Make a supposition about %(cell)s, and follow its consequences.")
    if step["proof"] == Proof.EITHER_WAY:
        return look, _("Either %(cell)s is %(digit)s or it is not. Follow both cases.")
    if step["technique"] == Technique.NISHIO:
        return look, _("Follow only the %(digit)s, remembering each place that it loses.")
    return look, _("Follow one supposition, remembering each candidate that it rules out.")


def _ending(step: Record) -> str:
    last = step["branches"][0][-1]
    if step["proof"] == Proof.CONTRADICTION:
        text = _("%(cell)s would both be %(digit)s and not be, so the supposition was wrong.")
    elif last["on"]:
        text = _("In every case, %(cell)s is %(digit)s.")
    else:
        text = _("In every case, %(cell)s is not %(digit)s.")
    return text % _named(last)


def _told(branch: list[Record]) -> Record:
    title = _("%(cell)s is %(digit)s") if branch[0]["on"] else _("%(cell)s is not %(digit)s")
    nodes = [
        {name: node[name] for name in ("cell", "value", "on", "reasons")}
        | {
            "houses": _houses(node),
            "pattern": node["pattern"]["marks"] if node["pattern"] else [],
            "text": _sentence(node, [branch[index] for index in node["reasons"]]),
        }
        for node in branch
    ]
    return {"title": title % _named(branch[0]), "nodes": nodes}


def _houses(node: Record) -> list[Record]:
    if node["pattern"]:
        return list(node["pattern"]["base"])
    return [node["house"]] if node["house"] else []


def _sentence(node: Record, reasons: list[Record]) -> str:
    words = {**_named(node), "in_house": in_houses(_houses(node))}
    if pattern := node["pattern"]:
        words |= {"cells": cells_of(pattern["marks"]), "digits": digits_of(pattern["marks"])}
        return _by_pattern(pattern["technique"]) % words
    if not reasons:
        if node["on"]:
            return _("Suppose %(cell)s is %(digit)s.") % words
        return _("Suppose %(cell)s is not %(digit)s.") % words
    if node["on"] and node["house"]:
        text = _("Then %(cell)s is %(digit)s: it is the last place for it %(in_house)s.")
    elif node["on"]:
        text = _("Then %(cell)s is %(digit)s: it has lost %(other_digits)s.")
    elif node["house"]:
        text = _("%(cell)s is not %(digit)s: %(other_cells)s already is, %(in_house)s.")
    else:
        text = _("%(cell)s is not %(digit)s, since it is %(other_digits)s.")
    return text % (words | {"other_cells": cells_of(reasons), "other_digits": digits_of(reasons)})


def _by_pattern(technique: str) -> str:
    texts: dict[str, str] = {
        Technique.POINTING: _(
            "Pointing: the %(digit)s %(in_house)s now fits only %(cells)s, so %(cell)s is not "
            "%(digit)s."
        ),
        Technique.CLAIMING: _(
            "Claiming: the %(digit)s %(in_house)s now fits only %(cells)s, so %(cell)s is not "
            "%(digit)s."
        ),
        Technique.HIDDEN_PAIR: _(
            "Hidden pair: %(digits)s %(in_house)s now fit only %(cells)s, so %(cell)s is not "
            "%(digit)s."
        ),
        Technique.NAKED_PAIR: _(
            "Naked pair: %(cells)s now hold only %(digits)s, so %(cell)s is not %(digit)s."
        ),
        Technique.X_WING: _(
            "X-Wing: the %(digit)s %(in_house)s now fits only %(cells)s, so %(cell)s is not "
            "%(digit)s."
        ),
    }
    return texts[technique]


def _named(node: Record) -> dict[str, object]:
    return {"cell": cell_name(node["cell"]), "digit": node["value"]}
