"""A digit of one house (the base) is confined to where a second house (the cover) crosses it."""

from collections.abc import Iterator
from typing import TypeAlias

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import BOXES, COLUMNS, ROWS, Candidate, House, members
from sudoku.rules.steps import Step, Technique

Crossing: TypeAlias = tuple[House, House, frozenset[int]]
"""A base, a cover, and each mask of two or more places of the base that lie in the cover."""


def _crossings(bases: tuple[House, ...], covers: tuple[House, ...]) -> list[Crossing]:
    crossings = []
    for base in bases:
        for cover in covers:
            shared = [1 << n for n, cell in enumerate(base.cells) if cell in cover.cells]
            if shared:
                all_three = sum(shared)
                masks = frozenset([all_three, *(all_three - place for place in shared)])
                crossings.append((base, cover, masks))
    return crossings


BOX_TO_LINE = _crossings(BOXES, COLUMNS) + _crossings(BOXES, ROWS)
LINE_TO_BOX = _crossings(COLUMNS, BOXES) + _crossings(ROWS, BOXES)
_NEIGHBOURS = {
    (base, cover): [
        other
        for other, crossed, _ in crossings
        if crossed is cover and other is not base and other.kind is base.kind
    ]
    for crossings in (BOX_TO_LINE, LINE_TO_BOX)
    for base, cover, _ in crossings
}


def direct_pointing(state: Candidates) -> Step | None:
    """Pointing that leaves the digit one cell in another box."""
    return next(_place(state, BOX_TO_LINE, Technique.DIRECT_POINTING), None)


def direct_claiming(state: Candidates) -> Step | None:
    """Claiming that leaves the digit one cell in a parallel line."""
    return next(_place(state, LINE_TO_BOX, Technique.DIRECT_CLAIMING), None)


def pointing(state: Candidates) -> Step | None:
    """A box keeps a digit on one line, so the rest of the line loses it."""
    return next(_remove(state, BOX_TO_LINE, Technique.POINTING), None)


def claiming(state: Candidates) -> Step | None:
    """A line keeps a digit in one box, so the rest of the box loses it."""
    return next(_remove(state, LINE_TO_BOX, Technique.CLAIMING), None)


def _locked(state: Candidates, crossings: list[Crossing]) -> Iterator[tuple[House, House, int]]:
    """Each base, cover and digit for which the cover has something to lose."""
    places = state.places
    for base, cover, confined in crossings:
        if confined.isdisjoint(places[base.index]):
            continue
        for digit, mask in enumerate(places[base.index], 1):
            if mask in confined and places[cover.index][digit - 1].bit_count() > mask.bit_count():
                yield base, cover, digit


def _remove(state: Candidates, crossings: list[Crossing], technique: Technique) -> Iterator[Step]:
    for base, cover, digit in _locked(state, crossings):
        yield Step(
            technique=technique,
            rating=technique.rating,
            removals=state.of_digit(digit, cover.cell_set & ~base.cell_set),
            pattern=state.of_digit(digit, base.cell_set),
            base=(base,),
            cover=(cover,),
        )


def _place(state: Candidates, crossings: list[Crossing], technique: Technique) -> Iterator[Step]:
    for base, cover, digit in _locked(state, crossings):
        for neighbour in _NEIGHBOURS[base, cover]:
            cells = state.cells_with[digit] & neighbour.cell_set
            left = cells & ~cover.cell_set
            if left != cells and left.bit_count() == 1:
                yield Step(
                    technique=technique,
                    rating=technique.rating,
                    placement=Candidate(members(left)[0], digit),
                    pattern=state.of_digit(digit, base.cell_set),
                    base=(base,),
                    cover=(cover,),
                    single_in=neighbour,
                    ruled_out=state.of_digit(digit, cells ^ left),
                )


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    search, crossings = {
        Technique.DIRECT_POINTING: (_place, BOX_TO_LINE),
        Technique.DIRECT_CLAIMING: (_place, LINE_TO_BOX),
        Technique.POINTING: (_remove, BOX_TO_LINE),
        Technique.CLAIMING: (_remove, LINE_TO_BOX),
    }[technique]
    return search(state, crossings, technique)
