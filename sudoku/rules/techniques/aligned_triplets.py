"""Three cells cannot take all the digits of a small cell that sees them all.

A small cell has two or three candidates.
"""

from collections.abc import Iterator
from functools import lru_cache

from sudoku.rules.candidates import DIGITS_IN, Candidates
from sudoku.rules.grid import CELLS, PEERS, CellSet, cell_set, members
from sudoku.rules.steps import Step, Technique

_BITS_IN = [[1 << digit - 1 for digit in digits] for digits in DIGITS_IN]


def aligned_triplet_exclusion(state: Candidates) -> Step | None:
    """A candidate goes if no digits of the other two cells can go with it."""
    masks = state.masks
    for (a, b, c), watchers in _triplets(state):
        own = masks[a], masks[b], masks[c]
        foreign = ~(own[0] | own[1] | own[2])
        at_risk = [cell for cell in members(watchers) if not masks[cell] & foreign]
        if not at_risk:
            continue
        sight = PEERS[a] >> b & 1, PEERS[a] >> c & 1, PEERS[b] >> c & 1
        possible = _possible(own, sight, tuple([masks[cell] for cell in at_risk]))
        if possible == own:
            continue
        for cell in at_risk.copy():
            if _possible(own, sight, tuple(masks[w] for w in at_risk if w != cell)) == possible:
                at_risk.remove(cell)
        lost = (
            state.in_cells([cell], ~kept) for cell, kept in zip((a, b, c), possible, strict=True)
        )
        return Step(
            technique=Technique.ALIGNED_TRIPLET_EXCLUSION,
            rating=Technique.ALIGNED_TRIPLET_EXCLUSION.rating,
            removals=tuple(sorted(sum(lost, ()))),
            pattern=state.in_cells((a, b, c, *at_risk)),
            aligned=(a, b, c),
        )
    return None


def _triplets(state: Candidates) -> Iterator[tuple[tuple[int, int, int], CellSet]]:
    """Two cells and a small one that sees either, with the two or more small ones that see all."""
    cells = [cell for cell in CELLS if state.masks[cell].bit_count() > 1]
    small = cell_set(cell for cell in cells if state.masks[cell].bit_count() <= 3)
    tried = set()
    for count, b in enumerate(cells):
        for a in cells[:count]:
            watchers = PEERS[a] & PEERS[b] & small
            if not watchers & watchers - 1:
                continue
            seeing_one = seeing_two = 0
            for watcher in members(watchers):
                seeing_two |= seeing_one & PEERS[watcher]
                seeing_one |= PEERS[watcher]
            pair = 1 << a | 1 << b
            thirds = seeing_two & small & ~pair
            for c in members(thirds & PEERS[a]) + members(thirds & PEERS[b] & ~PEERS[a]):
                if (triplet := pair | 1 << c) not in tried:
                    tried.add(triplet)
                    yield (a, b, c), watchers & PEERS[c]


# Most steps leave most triplets as they were.
@lru_cache(maxsize=4096)
def _possible(
    own: tuple[int, int, int], sight: tuple[int, int, int], watchers: tuple[int, ...]
) -> tuple[int, int, int]:
    """The digits of each cell that are in some workable triple. All digits are masks here."""
    a_sees_b, a_sees_c, b_sees_c = sight
    kept_a = kept_b = kept_c = 0
    for a in _BITS_IN[own[0]]:
        for b in _BITS_IN[own[1] & ~(a * a_sees_b)]:
            thirds = own[2] & ~(a * a_sees_c | b * b_sees_c)
            for watcher in watchers:
                rest = watcher & ~(a | b)
                if not rest & rest - 1:
                    thirds &= ~rest if rest else 0
            if thirds:
                kept_a, kept_b, kept_c = kept_a | a, kept_b | b, kept_c | thirds
    return kept_a, kept_b, kept_c
