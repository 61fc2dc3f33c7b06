"""Each technique's names, its idea, and the function that tells a step of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import override

from sudoku.rules.step_records import BEYOND_TECHNIQUES, WRONG_DIGIT, Record
from sudoku.rules.steps import Technique
from sudoku.services.teaching.reasoning import (
    branches,
    chains,
    sets,
    singles,
    triplets,
    uniqueness,
    wings,
)
from sudoku.services.teaching.reasoning.narration import Narration

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Lesson(NamedTuple):
    name: "StrOrPromise"
    idea: "StrOrPromise"
    reasoning: Callable[[Record], Narration]
    usual_name: str = ""
    """What English books and sites call it, where that is not its name here."""

    @property
    def english_name(self) -> str:
        with override("en"):
            return self.usual_name or str(self.name)

    @property
    def other_name(self) -> str:
        """The English name, unless it would only repeat `name`."""
        english = self.english_name
        return "" if english.lower() == str(self.name).lower() else english


def _then(first: "StrOrPromise", second: "StrOrPromise") -> "StrOrPromise":
    return format_lazy("{} {}", first, second)


_SINGLE = (_("A digit has only one possible cell in a row, column or box."), singles.hidden_single)
_POINTING = _(
    "If a box keeps a digit to one row or column, the digit leaves the rest of that row or column."
)
_CLAIMING = _("If a row or column keeps a digit to one box, the digit leaves the rest of that box.")
_HIDDEN = _(
    "When two digits fit only the same two cells of a row, column or box, no "
    "other digit goes there. The same holds for three or four."
)
_NAKED = _(
    "When two cells of a row, column or box accept only the same two digits, "
    "these leave its other cells. The same holds for three or four."
)
_FISH = _(
    "When a digit in two rows fits only the same two columns, it leaves the rest "
    "of those columns. The same holds for three or four, and with rows and "
    "columns swapped."
)
_LARGE_WING = _(
    "A group of cells has one digit to spare, and a cell with two candidates, the"
    " wing, can take it away. Try both candidates: a digit that appears either "
    "way leaves the cells that see all its places."
)
_LOOP = _(
    "A puzzle has one solution, so no rectangle or loop of cells can be left with two "
    "digits that could swap."
)
_GRAVE = _(
    "A board with one solution never has two candidates in every cell, each twice in "
    "every row, column and box."
)
_CYCLE = _("A closed chain has two ways to come out, and a candidate that fails in both goes.")
_CHAIN = _("Suppose something of a candidate and follow the consequences until they contradict it.")
_ONE_DIGIT = _("This one follows a single digit.")
_AT_ONCE = _("That leaves a digit a single cell at once.")
_TYPE_1 = _("Type 1: only one cell has a way out.")
_TYPE_2 = _("Type 2: every way out is the same digit.")
_TYPE_3 = _("Type 3: the ways out complete a naked set.")
_TYPE_4 = _("Type 4: two cells with a way out must also share a digit.")

LESSONS: dict[str, Lesson] = {
    WRONG_DIGIT: Lesson(_("Wrong digit"), "", singles.wrong_digit),
    BEYOND_TECHNIQUES: Lesson(_("Beyond our techniques"), "", singles.from_solution),
    Technique.FULL_HOUSE: Lesson(
        _("Last empty cell"),
        _("A row, column or box lacks just one digit."),
        singles.full_house,
        "Full house",
    ),
    Technique.HIDDEN_SINGLE_IN_BOX: Lesson(_("Hidden single in a box"), *_SINGLE),
    Technique.HIDDEN_SINGLE_IN_LINE: Lesson(_("Hidden single in a line"), *_SINGLE),
    Technique.DIRECT_POINTING: Lesson(
        _("Direct pointing"), _then(_POINTING, _AT_ONCE), singles.direct_intersection
    ),
    Technique.DIRECT_CLAIMING: Lesson(
        _("Direct claiming"), _then(_CLAIMING, _AT_ONCE), singles.direct_intersection
    ),
    Technique.DIRECT_HIDDEN_PAIR: Lesson(
        _("Direct hidden pair"), _then(_HIDDEN, _AT_ONCE), singles.direct_hidden_set
    ),
    Technique.NAKED_SINGLE: Lesson(
        _("Naked single"), _("A cell has only one candidate left."), singles.naked_single
    ),
    Technique.DIRECT_HIDDEN_TRIPLE: Lesson(
        _("Direct hidden triple"), _then(_HIDDEN, _AT_ONCE), singles.direct_hidden_set
    ),
    Technique.POINTING: Lesson(_("Pointing"), _POINTING, sets.intersection),
    Technique.CLAIMING: Lesson(_("Claiming"), _CLAIMING, sets.intersection),
    Technique.NAKED_PAIR: Lesson(_("Naked pair"), _NAKED, sets.naked_set),
    Technique.NAKED_TRIPLE: Lesson(_("Naked triple"), _NAKED, sets.naked_set),
    Technique.NAKED_QUAD: Lesson(_("Naked quad"), _NAKED, sets.naked_set),
    Technique.HIDDEN_PAIR: Lesson(_("Hidden pair"), _HIDDEN, sets.hidden_set),
    Technique.HIDDEN_TRIPLE: Lesson(_("Hidden triple"), _HIDDEN, sets.hidden_set),
    Technique.HIDDEN_QUAD: Lesson(_("Hidden quad"), _HIDDEN, sets.hidden_set),
    Technique.X_WING: Lesson("X-Wing", _FISH, sets.x_wing),
    Technique.SWORDFISH: Lesson("Swordfish", _FISH, sets.fish),
    Technique.JELLYFISH: Lesson("Jellyfish", _FISH, sets.fish),
    Technique.SKYSCRAPER: Lesson(
        _("Skyscraper"),
        _(
            "Two parallel lines have two places each for a digit. Two ends line up, so one of "
            "the other two holds it."
        ),
        chains.strong_links,
    ),
    Technique.TWO_STRING_KITE: Lesson(
        _("Two-string kite"),
        _("A skyscraper made of a row and a column that meet in a box."),
        chains.strong_links,
    ),
    Technique.TURBOT_FISH: Lesson(
        "Turbot Fish", _("A skyscraper with a box in place of a line."), chains.strong_links
    ),
    Technique.GROUPED_TURBOT_FISH: Lesson(
        _("Grouped turbot fish"),
        _("A skyscraper in which a group of cells acts as one end."),
        chains.strong_links,
    ),
    Technique.THREE_STRONG_LINKS: Lesson(
        _("Three strong links"),
        _("A skyscraper with a third either-or in the middle."),
        chains.strong_links,
    ),
    Technique.XY_WING: Lesson(
        "XY-Wing",
        _(
            "A pivot with candidates X and Y sees two pincers, one with X and Z and one "
            "with Y and Z. One pincer must be Z, so Z leaves the cells that see both."
        ),
        wings.wing,
    ),
    Technique.XYZ_WING: Lesson(
        "XYZ-Wing",
        _(
            "An XY-Wing whose pivot can also be Z. So Z leaves only the cells that see "
            "the pivot and both pincers."
        ),
        wings.wing,
    ),
    Technique.WXYZ_WING: Lesson("WXYZ-Wing", _LARGE_WING, wings.large_wing),
    Technique.VWXYZ_WING: Lesson("VWXYZ-Wing", _LARGE_WING, wings.large_wing),
    Technique.UNIQUE_LOOP_1: Lesson(
        _("Unique rectangle or loop 1"), _then(_LOOP, _TYPE_1), uniqueness.unique_loop
    ),
    Technique.UNIQUE_LOOP_2: Lesson(
        _("Unique rectangle or loop 2"), _then(_LOOP, _TYPE_2), uniqueness.unique_loop
    ),
    Technique.UNIQUE_LOOP_3_NAKED: Lesson(
        _("Unique rectangle or loop 3, naked"), _then(_LOOP, _TYPE_3), uniqueness.unique_loop
    ),
    Technique.UNIQUE_LOOP_3_HIDDEN: Lesson(
        _("Unique rectangle or loop 3, hidden"),
        _then(_LOOP, _("Type 3: the pair completes a hidden set.")),
        uniqueness.unique_loop,
    ),
    Technique.UNIQUE_LOOP_4: Lesson(
        _("Unique rectangle or loop 4"), _then(_LOOP, _TYPE_4), uniqueness.unique_loop
    ),
    Technique.BUG_1: Lesson("BUG 1", _then(_GRAVE, _TYPE_1), uniqueness.grave, "BUG+1"),
    Technique.BUG_2: Lesson("BUG 2", _then(_GRAVE, _TYPE_2), uniqueness.grave),
    Technique.BUG_3: Lesson("BUG 3", _then(_GRAVE, _TYPE_3), uniqueness.grave),
    Technique.BUG_4: Lesson("BUG 4", _then(_GRAVE, _TYPE_4), uniqueness.grave),
    Technique.ALIGNED_PAIR_EXCLUSION: Lesson(
        _("Aligned pair exclusion"),
        _(
            "List what two cells could hold together, and drop a candidate that is in no "
            "workable pair."
        ),
        wings.aligned_pair,
    ),
    Technique.X_CYCLE: Lesson(_("X-cycle"), _then(_CYCLE, _ONE_DIGIT), chains.cycle),
    Technique.Y_CYCLE: Lesson(
        _("Y-cycle"),
        _then(_CYCLE, _("This one runs through cells with two candidates.")),
        chains.cycle,
        "XY-cycle",
    ),
    Technique.MIXED_CYCLE: Lesson(_("Mixed cycle"), _CYCLE, chains.cycle, "Continuous nice loop"),
    Technique.X_CHAIN: Lesson(_("X-chain"), _then(_CHAIN, _ONE_DIGIT), chains.forcing_chain),
    Technique.FORCING_CHAIN: Lesson(_("Forcing chain"), _CHAIN, chains.forcing_chain),
    Technique.ALIGNED_TRIPLET_EXCLUSION: Lesson(
        _("Aligned triplet exclusion"),
        _(
            "List what three cells could hold together, and drop a candidate that is in no "
            "workable triple."
        ),
        triplets.aligned_triplet,
    ),
    Technique.NISHIO: Lesson(
        "Nishio",
        _("Try a digit in one cell, and follow that digit alone until it has nowhere to go."),
        branches.suppositions,
    ),
    Technique.CELL_FORCING_CHAIN: Lesson(
        _("Cell forcing chains"),
        _("Try each candidate of a cell. Whatever follows from all of them is certain."),
        branches.suppositions,
    ),
    Technique.UNIT_FORCING_CHAIN: Lesson(
        _("Unit forcing chains"),
        _(
            "Try each place of a digit in a row, column or box. Whatever follows from all of "
            "them is certain."
        ),
        branches.suppositions,
    ),
    Technique.DYNAMIC_CHAIN: Lesson(
        _("Dynamic chains"),
        _("Follow a supposition, remembering all that it rules out: together, those force more."),
        branches.suppositions,
    ),
    Technique.DYNAMIC_CHAIN_PLUS: Lesson(
        _("Dynamic chains with patterns"),
        _("A dynamic chain that also uses pointing, claiming, pairs and X-Wings on its way."),
        branches.suppositions,
    ),
}
