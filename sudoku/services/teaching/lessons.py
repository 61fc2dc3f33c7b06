"""Each technique's name, its idea, and the reasoning that `explanations` fills in."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from sudoku.rules.step_records import BEYOND_TECHNIQUES, WRONG_DIGIT
from sudoku.rules.steps import Technique

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Lesson(NamedTuple):
    name: "StrOrPromise"
    idea: "StrOrPromise"
    reasoning: "StrOrPromise"


def _then(first: "StrOrPromise", second: "StrOrPromise") -> "StrOrPromise":
    return format_lazy("{} {}", first, second)


_SINGLE = (
    _("A digit has only one possible cell in a row, column or box."),
    _(
        "The %(digit)s must go somewhere %(in_house)s, and every cell there but %(cell)s is"
        " filled or ruled out."
    ),
)
_LOCKED = (
    _(
        "Where a box crosses a line, a digit that one of them keeps to the crossing leaves "
        "the rest of the other."
    ),
    _("The %(digits)s %(in_base)s fits only %(cells)s, so it can go nowhere else %(in_cover)s."),
)
_HIDDEN = (
    _("Some digits fit only as many cells of a row, column or box, which can hold nothing else."),
    _(
        "The digits %(digits)s %(in_base)s fit only %(cells)s, which leaves no room there "
        "for any other."
    ),
)
_NAKED = (
    _("Some cells of a row, column or box share just as many candidates, and so use them up."),
    _("The cells %(cells)s can hold only %(digits)s, so they use up those digits %(in_base)s."),
)
_FISH = (
    _(
        "In some rows a digit fits only as many columns, and leaves the rest of those "
        "columns. Or the other way round."
    ),
    _(
        "The %(digits)s %(in_base)s fits only %(cells)s. However they are arranged, these "
        "cells supply the %(digits)s %(in_cover)s."
    ),
)
_ENDS = _(
    "Follow the %(digits)s %(in_base)s. %(chain)s At least one of %(ends)s is therefore"
    " %(digits)s, and no cell that sees them all can be."
)
_WING = (
    _(
        "Whichever digit one cell takes, a certain digit lands in a small group of cells, "
        "and leaves the cells that see them."
    ),
    _(
        "The cells %(cells)s hold only %(digits)s. Try each candidate of %(pivot)s: one of "
        "these cells always ends up with %(removed)s, so a cell that sees all its places "
        "among them cannot."
    ),
)
_LOOP = (
    _(
        "A puzzle has one solution, so no rectangle or loop of cells can be left with two "
        "digits that could swap."
    ),
    _(
        "If %(cells)s held only %(digits)s, the two could swap, giving two solutions. So at"
        " least one of these is true: %(extras)s."
    ),
)
_GRAVE = (
    _(
        "A board with one solution never has two candidates in every cell, each twice in "
        "every row, column and box."
    ),
    _(
        "At least one of these is true: %(extras)s. Otherwise every cell would have two "
        "candidates, each twice in its row, column and box, and there could be no single "
        "solution."
    ),
)
_CYCLE = (
    _("A closed chain has two ways to come out, and a candidate that fails in both goes."),
    _(
        "%(chain)s The chain closes, so every second candidate on it is true, one way round"
        " or the other. A digit that clashes with both ways must go."
    ),
)
_CHAIN = (
    _("Suppose something of a candidate and follow the consequences until they contradict it."),
    _("%(chain)s That contradicts the first supposition, which must be false."),
)
_BRANCHES = _("Follow what each supposition about %(cells)s leads to.")

_AT_ONCE = (
    _("That leaves a digit a single cell at once."),
    _("That leaves only %(cell)s for the %(digit)s %(in_house)s."),
)
_TYPE_1 = (_("Type 1: only one cell has a way out."), _("Only %(extra_cells)s can prevent it."))
_TYPE_2 = (
    _("Type 2: every way out is the same digit."),
    _("A cell that sees all of %(extra_cells)s cannot be %(removed)s."),
)
_TYPE_3 = (
    _("Type 3: the ways out complete a naked set."),
    _("Together with %(subset_cells)s, that uses up %(naked_digits)s %(in_cover)s."),
)
_TYPE_3_HIDDEN = (
    _("Type 3: the pair completes a hidden set."),
    _(
        "At most one of %(extra_cells)s can then take a digit of the pair, so "
        "%(hidden_digits)s need all their other places %(in_cover)s."
    ),
)
_TYPE_4 = (
    _("Type 4: two cells with a way out must also share a digit."),
    _(
        "One of %(extra_cells)s must also hold the %(subset_digits)s %(in_cover)s,"
        " so each takes that digit or one of those options."
    ),
)

LESSONS: dict[str, Lesson] = {
    WRONG_DIGIT: Lesson(
        _("Wrong digit"), "", _("The digit in %(cell)s is not part of the solution.")
    ),
    BEYOND_TECHNIQUES: Lesson(
        _("Beyond our techniques"),
        "",
        _("None of our techniques reaches a digit from here, so this one comes from the solution."),
    ),
    Technique.FULL_HOUSE: Lesson(
        _("Last empty cell"),
        _("A row, column or box lacks just one digit."),
        _("Only %(cell)s is empty %(in_house)s, and only the %(digit)s is missing."),
    ),
    Technique.HIDDEN_SINGLE_IN_BOX: Lesson(_("Hidden single in a box"), *_SINGLE),
    Technique.HIDDEN_SINGLE_IN_LINE: Lesson(_("Hidden single in a line"), *_SINGLE),
    Technique.DIRECT_POINTING: Lesson(_("Direct pointing"), *map(_then, _LOCKED, _AT_ONCE)),
    Technique.DIRECT_CLAIMING: Lesson(_("Direct claiming"), *map(_then, _LOCKED, _AT_ONCE)),
    Technique.DIRECT_HIDDEN_PAIR: Lesson(_("Direct hidden pair"), *map(_then, _HIDDEN, _AT_ONCE)),
    Technique.NAKED_SINGLE: Lesson(
        _("Naked single"),
        _("A cell has only one candidate left."),
        _("Every digit but %(digit)s is ruled out of %(cell)s by its row, column and box."),
    ),
    Technique.DIRECT_HIDDEN_TRIPLE: Lesson(
        _("Direct hidden triple"), *map(_then, _HIDDEN, _AT_ONCE)
    ),
    Technique.POINTING: Lesson(_("Pointing"), *_LOCKED),
    Technique.CLAIMING: Lesson(_("Claiming"), *_LOCKED),
    Technique.NAKED_PAIR: Lesson(_("Naked pair"), *_NAKED),
    Technique.NAKED_TRIPLE: Lesson(_("Naked triple"), *_NAKED),
    Technique.NAKED_QUAD: Lesson(_("Naked quad"), *_NAKED),
    Technique.HIDDEN_PAIR: Lesson(_("Hidden pair"), *_HIDDEN),
    Technique.HIDDEN_TRIPLE: Lesson(_("Hidden triple"), *_HIDDEN),
    Technique.HIDDEN_QUAD: Lesson(_("Hidden quad"), *_HIDDEN),
    Technique.X_WING: Lesson("X-Wing", *_FISH),
    Technique.SWORDFISH: Lesson("Swordfish", *_FISH),
    Technique.JELLYFISH: Lesson("Jellyfish", *_FISH),
    Technique.SKYSCRAPER: Lesson(
        _("Skyscraper"),
        _(
            "Two parallel lines have two places each for a digit. Two ends line up, so one of "
            "the other two holds it."
        ),
        _ENDS,
    ),
    Technique.TWO_STRING_KITE: Lesson(
        _("Two-string kite"),
        _("A skyscraper made of a row and a column that meet in a box."),
        _ENDS,
    ),
    Technique.TURBOT_FISH: Lesson(
        "Turbot Fish", _("A skyscraper with a box in place of a line."), _ENDS
    ),
    Technique.GROUPED_TURBOT_FISH: Lesson(
        _("Grouped turbot fish"),
        _("A skyscraper in which a group of cells acts as one end."),
        _ENDS,
    ),
    Technique.THREE_STRONG_LINKS: Lesson(
        _("Three strong links"), _("A skyscraper with a third either-or in the middle."), _ENDS
    ),
    Technique.XY_WING: Lesson("XY-Wing", *_WING),
    Technique.XYZ_WING: Lesson("XYZ-Wing", *_WING),
    Technique.WXYZ_WING: Lesson("WXYZ-Wing", *_WING),
    Technique.VWXYZ_WING: Lesson("VWXYZ-Wing", *_WING),
    Technique.UNIQUE_LOOP_1: Lesson(_("Unique rectangle or loop 1"), *map(_then, _LOOP, _TYPE_1)),
    Technique.UNIQUE_LOOP_2: Lesson(_("Unique rectangle or loop 2"), *map(_then, _LOOP, _TYPE_2)),
    Technique.UNIQUE_LOOP_3_NAKED: Lesson(
        _("Unique rectangle or loop 3, naked"), *map(_then, _LOOP, _TYPE_3)
    ),
    Technique.UNIQUE_LOOP_3_HIDDEN: Lesson(
        _("Unique rectangle or loop 3, hidden"), *map(_then, _LOOP, _TYPE_3_HIDDEN)
    ),
    Technique.UNIQUE_LOOP_4: Lesson(_("Unique rectangle or loop 4"), *map(_then, _LOOP, _TYPE_4)),
    Technique.BUG_1: Lesson("BUG 1", *map(_then, _GRAVE, _TYPE_1)),
    Technique.BUG_2: Lesson("BUG 2", *map(_then, _GRAVE, _TYPE_2)),
    Technique.BUG_3: Lesson("BUG 3", *map(_then, _GRAVE, _TYPE_3)),
    Technique.BUG_4: Lesson("BUG 4", *map(_then, _GRAVE, _TYPE_4)),
    Technique.ALIGNED_PAIR_EXCLUSION: Lesson(
        _("Aligned pair exclusion"),
        _(
            "List what two cells could hold together, and drop a candidate that is in no "
            "workable pair."
        ),
        _(
            "Try each pair of digits in %(aligned)s. A pair fails if it clashes or leaves "
            "nothing for one of %(others)s, and some candidates are only in pairs that fail."
        ),
    ),
    Technique.X_CYCLE: Lesson(_("X-cycle"), *_CYCLE),
    Technique.Y_CYCLE: Lesson(_("Y-cycle"), *_CYCLE),
    Technique.MIXED_CYCLE: Lesson(_("Mixed cycle"), *_CYCLE),
    Technique.X_CHAIN: Lesson(_("X-chain"), *_CHAIN),
    Technique.FORCING_CHAIN: Lesson(_("Forcing chain"), *_CHAIN),
    Technique.ALIGNED_TRIPLET_EXCLUSION: Lesson(
        _("Aligned triplet exclusion"),
        _(
            "List what three cells could hold together, and drop a candidate that is in no "
            "workable triple."
        ),
        _("Try each triple of digits in %(aligned)s: some candidates are only in those that fail."),
    ),
    Technique.NISHIO: Lesson(
        "Nishio",
        _("Try a digit in one cell, and follow that digit alone until it has nowhere to go."),
        _BRANCHES,
    ),
    Technique.CELL_FORCING_CHAIN: Lesson(
        _("Cell forcing chains"),
        _("Try each candidate of a cell. Whatever follows from all of them is certain."),
        _BRANCHES,
    ),
    Technique.UNIT_FORCING_CHAIN: Lesson(
        _("Unit forcing chains"),
        _(
            "Try each place of a digit in a row, column or box. Whatever follows from all of "
            "them is certain."
        ),
        _BRANCHES,
    ),
    Technique.DYNAMIC_CHAIN: Lesson(
        _("Dynamic chains"),
        _("Follow a supposition, remembering all that it rules out: together, those force more."),
        _BRANCHES,
    ),
    Technique.DYNAMIC_CHAIN_PLUS: Lesson(
        _("Dynamic chains with patterns"),
        _("A dynamic chain that also uses pointing, claiming, pairs and X-Wings on its way."),
        _BRANCHES,
    ),
}
