"""Short chains on one digit: strong links, joined end to end by weak ones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import combinations, pairwise, product
from typing import NamedTuple, TypeAlias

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
from sudoku.rules.steps import Link, Step, Technique, easiest

_Chains: TypeAlias = Callable[[Candidates, int], Iterator[Step]]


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
    return _easiest_of_any_digit(state, _chains_of_two)


def three_strong_links(state: Candidates) -> Step | None:
    """One link longer than `two_strong_links`, and chosen in the same way."""
    return _easiest_of_any_digit(state, _chains_of_three)


@dataclass(frozen=True, slots=True)
class _Places:
    """Equal in all positions that give the digit the same cells, which is all that chains use."""

    digit: int
    cells: CellSet
    state: Candidates = field(compare=False)


def _easiest_of_any_digit(state: Candidates, chains: _Chains) -> Step | None:
    places = (_Places(digit, cells, state) for digit, cells in state.cells_with.items() if cells)
    return easiest(filter(None, (_easiest_of_digit(each, chains) for each in places)))


# Most steps leave the places of most digits as they were.
@lru_cache(maxsize=128)
def _easiest_of_digit(places: _Places, chains: _Chains) -> Step | None:
    return easiest(chains(places.state, places.digit))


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
                if b.peers & c.cells == c.cells and cells & a.peers & d.peers:
                    technique = _shape(first, second)
                    houses = (first.house, second.house)
                    yield from _steps(
                        state, digit, houses, (a, b, c, d), technique, technique.rating
                    )


def _chains_of_three(state: Candidates, digit: int) -> Iterator[Step]:
    """Each chain a = b - c = d - e = f, grown outwards from its middle link."""
    cells = state.cells_with[digit]
    links = strong_links(state, digit)
    for middle in links:
        c, d = middle.ends
        apart = [link for link in links if not cells & link.house.cell_set & middle.house.cell_set]
        for (first, b, a), (last, e, f) in product(_joined(c, apart), _joined(d, apart)):
            if cells & a.peers & f.peers and not cells & first.house.cell_set & last.house.cell_set:
                houses = (first.house, middle.house, last.house)
                rating = _rating_of_three((first, middle, last))
                yield from _steps(
                    state, digit, houses, (a, b, c, d, e, f), Technique.THREE_STRONG_LINKS, rating
                )


def _joined(end: End, links: list[StrongLink]) -> Iterator[tuple[StrongLink, End, End]]:
    """Each link with a near end that sees all of `end`, and its far end."""
    for link in links:
        for near, far in (link.ends, link.ends[::-1]):
            if end.peers & near.cells == near.cells:
                yield link, near, far


def _steps(
    state: Candidates,
    digit: int,
    houses: tuple[House, ...],
    ends: tuple[End, ...],
    technique: Technique,
    rating: int,
) -> Iterator[Step]:
    """What a chain removes outside its own houses, for each way of joining its links."""
    joins = zip(ends[1:-1:2], ends[2::2], strict=True)
    for joints in product(*(houses_holding(one.cells | other.cells) for one, other in joins)):
        targets = ends[0].peers & ends[-1].peers
        for house in houses + joints:
            targets &= ~house.cell_set
        if removals := state.of_digit(digit, targets):
            nodes = [state.of_digit(digit, end.cells) for end in ends]
            yield Step(
                technique=technique,
                rating=rating,
                removals=removals,
                pattern=sum(nodes, ()),
                base=houses,
                cover=joints,
                links=tuple(
                    Link(start, end, strong=n % 2 == 0, house=(joints if n % 2 else houses)[n // 2])
                    for n, (start, end) in enumerate(pairwise(nodes))
                ),
            )


def _rating_of_three(links: tuple[StrongLink, ...]) -> int:
    kinds = {link.house.kind for link in links}
    if any(link.grouped for link in links):
        return 57
    if HouseKind.BOX in kinds:
        return 55
    return 54 if len(kinds) == 1 else 56


def _shape(first: StrongLink, second: StrongLink) -> Technique:
    kinds = {first.house.kind, second.house.kind}
    if first.grouped or second.grouped:
        return Technique.GROUPED_TURBOT_FISH
    if HouseKind.BOX in kinds:
        return Technique.TURBOT_FISH
    return Technique.SKYSCRAPER if len(kinds) == 1 else Technique.TWO_STRING_KITE


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    search = _chains_of_three if technique is Technique.THREE_STRONG_LINKS else _chains_of_two
    return (s for digit in DIGITS for s in search(state, digit) if s.technique is technique)
