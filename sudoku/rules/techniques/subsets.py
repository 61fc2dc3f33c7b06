"""In one house, n cells and n digits belong to each other."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from sudoku.rules.candidates import Candidates, cells_at
from sudoku.rules.grid import HOUSES, Candidate
from sudoku.rules.steps import Step, Technique


def direct_hidden_pair(state: Candidates) -> Step | None:
    """A hidden pair that leaves a third digit one cell in its house."""
    return next(_direct_hidden_sets(state, 2, Technique.DIRECT_HIDDEN_PAIR), None)


def direct_hidden_triple(state: Candidates) -> Step | None:
    """A hidden triple that leaves a fourth digit one cell in its house."""
    return next(_direct_hidden_sets(state, 3, Technique.DIRECT_HIDDEN_TRIPLE), None)


def naked_pair(state: Candidates) -> Step | None:
    """Two cells share two candidates, so the rest of their house loses both."""
    return next(_naked_sets(state, 2, Technique.NAKED_PAIR), None)


def naked_triple(state: Candidates) -> Step | None:
    """Three cells share three candidates, so the rest of their house loses them."""
    return next(_naked_sets(state, 3, Technique.NAKED_TRIPLE), None)


def hidden_pair(state: Candidates) -> Step | None:
    """Two digits fit only two cells of a house, which lose their other candidates."""
    return next(_hidden_sets(state, 2, Technique.HIDDEN_PAIR), None)


def hidden_triple(state: Candidates) -> Step | None:
    """Three digits fit only three cells of a house, which lose their other candidates."""
    return next(_hidden_sets(state, 3, Technique.HIDDEN_TRIPLE), None)


def naked_quad(state: Candidates) -> Step | None:
    """Four cells share four candidates, so the rest of their house loses them."""
    return next(_naked_sets(state, 4, Technique.NAKED_QUAD), None)


def hidden_quad(state: Candidates) -> Step | None:
    """Four digits fit only four cells of a house, which lose their other candidates."""
    return next(_hidden_sets(state, 4, Technique.HIDDEN_QUAD), None)


def locked_sets(masks: Sequence[int], size: int) -> Iterator[tuple[int, int]]:
    """Each choice of `size` masks, of two bits or more, that have only `size` bits between them.

    Yields the chosen indexes as a mask, and the union. Naked sets, hidden sets and fish are all
    this one search, over different masks.

    >>> [(bin(chosen), bin(union)) for chosen, union in locked_sets([0b110, 0b111, 0b110], 2)]
    [('0b101', '0b110')]
    """
    small = [index for index, mask in enumerate(masks) if 2 <= mask.bit_count() <= size]
    for indexes in combinations(small, size):
        union = 0
        for index in indexes:
            union |= masks[index]
        if union.bit_count() == size:
            yield sum(1 << index for index in indexes), union


def _naked_sets(state: Candidates, size: int, technique: Technique) -> Iterator[Step]:
    for house in HOUSES:
        masks = [state.masks[cell] for cell in house.cells]
        for places, digits in locked_sets(masks, size):
            if _spills(masks, places, digits):
                cells = cells_at(house, places)
                yield Step(
                    technique=technique,
                    rating=technique.rating,
                    removals=state.in_cells((c for c in house.cells if c not in cells), digits),
                    pattern=state.in_cells(cells),
                    base=(house,),
                )


def _hidden_sets(state: Candidates, size: int, technique: Technique) -> Iterator[Step]:
    for house in HOUSES:
        masks = state.places[house.index]
        for digits, places in locked_sets(masks, size):
            if _spills(masks, digits, places):
                cells = cells_at(house, places)
                yield Step(
                    technique=technique,
                    rating=technique.rating,
                    removals=state.in_cells(cells, ~digits),
                    pattern=state.in_cells(cells, digits),
                    base=(house,),
                )


def _direct_hidden_sets(state: Candidates, size: int, technique: Technique) -> Iterator[Step]:
    for house in HOUSES:
        masks = state.places[house.index]
        for digits, places in locked_sets(masks, size):
            for digit, mask in enumerate(masks, 1):
                if mask & places and (mask & ~places).bit_count() == 1:
                    yield Step(
                        technique=technique,
                        rating=technique.rating,
                        placement=Candidate(cells_at(house, mask & ~places)[0], digit),
                        pattern=state.in_cells(cells_at(house, places), digits),
                        base=(house,),
                        single_in=house,
                        ruled_out=state.in_cells(cells_at(house, places), 1 << digit - 1),
                    )


def _spills(masks: Sequence[int], chosen: int, union: int) -> bool:
    """Whether a mask outside a locked set shares a bit with it, and so has something to lose."""
    return any(mask & union and not chosen >> index & 1 for index, mask in enumerate(masks))


def instances(state: Candidates, technique: Technique) -> Iterator[Step]:
    search, size = {
        Technique.DIRECT_HIDDEN_PAIR: (_direct_hidden_sets, 2),
        Technique.DIRECT_HIDDEN_TRIPLE: (_direct_hidden_sets, 3),
        Technique.NAKED_PAIR: (_naked_sets, 2),
        Technique.NAKED_TRIPLE: (_naked_sets, 3),
        Technique.NAKED_QUAD: (_naked_sets, 4),
        Technique.HIDDEN_PAIR: (_hidden_sets, 2),
        Technique.HIDDEN_TRIPLE: (_hidden_sets, 3),
        Technique.HIDDEN_QUAD: (_hidden_sets, 4),
    }[technique]
    return search(state, size, technique)
