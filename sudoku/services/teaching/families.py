"""What each family of techniques is called, and what its members have in common."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from sudoku.rules.training.families import Family

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Chapter(NamedTuple):
    name: "StrOrPromise"
    idea: "StrOrPromise"


CHAPTERS: dict[str, Chapter] = {
    Family.SINGLES: Chapter(
        _("First steps"), _("A digit with only one place, or a cell with only one digit.")
    ),
    Family.DIRECT: Chapter(
        _("Looking one move ahead"),
        _("Rule something out in your head, and a digit appears. No notes are needed."),
    ),
    Family.INTERSECTIONS: Chapter(
        _("Intersections"), _("A digit is held where a box crosses a row or a column.")
    ),
    Family.SUBSETS: Chapter(
        _("Pairs, triples and quads"), _("A few cells and a few digits belong to each other.")
    ),
    Family.FISH: Chapter(_("Fish"), _("One digit, where a few rows cross as many columns.")),
    Family.STRONG_LINKS: Chapter(
        _("Strong links"), _("Short chains on one digit: if it is not here, it is there.")
    ),
    Family.WINGS: Chapter(
        _("Wings and exclusions"),
        _("Try each candidate of a cell, and see what happens in every case."),
    ),
    Family.UNIQUENESS: Chapter(
        _("Uniqueness"), _("The puzzle has one solution, so whatever would allow two is false.")
    ),
    Family.CHAINS: Chapter(_("Chains"), _("Make a supposition, and follow it across the board.")),
}
