"""Short chains on one digit: strong links, joined end to end by weak ones."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from sudoku.rules.candidates import Candidates, cells_at
from sudoku.rules.grid import (
    BOXES,
    DIGITS,
    HOUSES,
    LINES,
    CellSet,
    House,
    HouseKind,
    cell_set,
    common_peers,
    houses_holding,
    members,
)
from sudoku.rules.steps import Link, Step, Technique


class End(NamedTuple):
    cells: CellSet
    peers: CellSet


class StrongLink(NamedTuple):
    """A house whose places for a digit fall into two ends, one of which must hold it."""

    house: House
    ends: tuple[End, End]
    grouped: bool


def two_strong_links(state: Candidates) -> Step | None:
    """A skyscraper, kite or turbot fish: the lowest rated, and then the one that removes most."""
    steps = (step for digit in DIGITS for step in _chains_of_two(state, digit))
    return min(steps, key=lambda step: (step.rating, -len(step.removals)), default=None)


def strong_links(state: Candidates, digit: int) -> list[StrongLink]:
    return [
        link for house in HOUSES for link in _links_in(house, state.places[house.index][digit - 1])
    ]


@cache
def _links_in(house: House, places: int) -> tuple[StrongLink, ...]:
    cells = cell_set(cells_at(house, places))
    count = cells.bit_count()
    is_box = house.kind is HouseKind.BOX
    if count < 2 or (is_box and len(houses_holding(cells)) > 1):
        return ()
    if count == 2:
        return (_link(house, cells & -cells, cells),)
    # Each end of a grouped link lies where a box meets a line. The cell on which a row and a
    # column of a box cross can go to either end, so both splits are kept.
    parts = [part for other in (LINES if is_box else BOXES) if (part := cells & other.cell_set)]
    ends = {
        min(part, cells ^ part)
        for part in parts
        if part != cells and any(part | other == cells for other in parts)
    }
    return tuple(_link(house, end, cells) for end in sorted(ends))


def _link(house: House, one_end: CellSet, cells: CellSet) -> StrongLink:
    first, second = (End(end, common_peers(members(end))) for end in (one_end, cells ^ one_end))
    return StrongLink(house, (first, second), grouped=cells.bit_count() > 2)


def _chains_of_two(state: Candidates, digit: int) -> Iterator[Step]:
    """Each chain a = b - c = d that removes the digit from a cell that sees both a and d."""
    cells = state.cells_with[digit]
    for first, second in combinations(strong_links(state, digit), 2):
        if cells & first.house.cell_set & second.house.cell_set:
            continue
        for a, b in (first.ends, first.ends[::-1]):
            for c, d in (second.ends, second.ends[::-1]):
                if b.peers & c.cells != c.cells:
                    continue
                targets = cells & a.peers & d.peers
                targets &= ~(first.house.cell_set | second.house.cell_set)
                for joint in houses_holding(b.cells | c.cells) if targets else ():
                    if removals := state.of_digit(digit, targets & ~joint.cell_set):
                        technique = _shape(first, second)
                        nodes = [state.of_digit(digit, end.cells) for end in (a, b, c, d)]
                        yield Step(
                            technique=technique,
                            rating=technique.rating,
                            removals=removals,
                            pattern=sum(nodes, ()),
                            base=(first.house, second.house),
                            cover=(joint,),
                            links=(
                                Link(nodes[0], nodes[1], strong=True, house=first.house),
                                Link(nodes[1], nodes[2], strong=False, house=joint),
                                Link(nodes[2], nodes[3], strong=True, house=second.house),
                            ),
                        )


def _shape(first: StrongLink, second: StrongLink) -> Technique:
    kinds = {first.house.kind, second.house.kind}
    if first.grouped or second.grouped:
        return Technique.GROUPED_TURBOT_FISH
    if HouseKind.BOX in kinds:
        return Technique.TURBOT_FISH
    return Technique.SKYSCRAPER if len(kinds) == 1 else Technique.TWO_STRING_KITE
