"""One deduction, with all that it takes to apply it, explain it and draw it."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Self

from sudoku.rules.grid import Candidate, House

LENGTH_BANDS = (6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514)
"""A chain gains a tenth for each of these that its number of nodes exceeds."""

MAX_RATING = 105
"""The rating of the hardest technique at its greatest length."""

MAX_QUICK_RATING = 74
"""Steps up to this take milliseconds to find. A puzzle that needs more can take seconds."""

NESTED_RATING = 95
"""The least rating of a puzzle that our techniques do not finish, since it needs nested chains."""


def as_decimal(tenths: int) -> Decimal:
    """A rating as people write it.

    >>> str(as_decimal(12)), str(as_decimal(0))
    ('1.2', '0.0')
    """
    return Decimal(tenths).scaleb(-1)


class Technique(StrEnum):
    """A stable slug, and the rating in tenths of the technique's simplest form."""

    rating: int

    def __new__(cls, slug: str, rating: int = 0) -> Self:
        technique = str.__new__(cls, slug)
        technique._value_ = slug
        technique.rating = rating
        return technique

    FULL_HOUSE = "full_house", 10
    HIDDEN_SINGLE_IN_BOX = "hidden_single_in_box", 12
    HIDDEN_SINGLE_IN_LINE = "hidden_single_in_line", 15
    DIRECT_POINTING = "direct_pointing", 17
    DIRECT_CLAIMING = "direct_claiming", 19
    DIRECT_HIDDEN_PAIR = "direct_hidden_pair", 20
    NAKED_SINGLE = "naked_single", 23
    DIRECT_HIDDEN_TRIPLE = "direct_hidden_triple", 25
    POINTING = "pointing", 26
    CLAIMING = "claiming", 28
    NAKED_PAIR = "naked_pair", 30
    X_WING = "x_wing", 32
    HIDDEN_PAIR = "hidden_pair", 34
    NAKED_TRIPLE = "naked_triple", 36
    SWORDFISH = "swordfish", 38
    HIDDEN_TRIPLE = "hidden_triple", 40
    SKYSCRAPER = "skyscraper", 40
    TWO_STRING_KITE = "two_string_kite", 41
    TURBOT_FISH = "turbot_fish", 42
    GROUPED_TURBOT_FISH = "grouped_turbot_fish", 43
    XY_WING = "xy_wing", 42
    XYZ_WING = "xyz_wing", 44
    UNIQUE_LOOP_1 = "unique_loop_1", 45
    """A loop of four cells is the unique rectangle. The one cell with extras loses the pair."""
    UNIQUE_LOOP_2 = "unique_loop_2", 45
    """All extras are one digit, which cells that see them all lose."""
    UNIQUE_LOOP_3_NAKED = "unique_loop_3_naked", 46
    """The extras act as one cell of a naked set with `subset`, in the house `cover`."""
    UNIQUE_LOOP_3_HIDDEN = "unique_loop_3_hidden", 45
    """The two cells with extras act as one cell of a hidden set with `subset`, in `cover`."""
    UNIQUE_LOOP_4 = "unique_loop_4", 45
    """In `cover` one of the pair fits only the cells with extras, which lose the other."""
    NAKED_QUAD = "naked_quad", 50
    JELLYFISH = "jellyfish", 52
    HIDDEN_QUAD = "hidden_quad", 54
    THREE_STRONG_LINKS = "three_strong_links", 54
    WXYZ_WING = "wxyz_wing", 55
    BUG_1 = "bug_1", 56
    """The one cell with extras keeps only those."""
    BUG_2 = "bug_2", 57
    """All extras are one digit, which cells that see them all lose."""
    BUG_3 = "bug_3", 58
    """The extras act as one cell of a naked set with `subset`, in the house `cover`."""
    BUG_4 = "bug_4", 57
    """The two cells with extras, in `cover`, keep those and the digit that they share."""
    VWXYZ_WING = "vwxyz_wing", 62
    ALIGNED_PAIR_EXCLUSION = "aligned_pair_exclusion", 62
    X_CYCLE = "x_cycle", 65
    Y_CYCLE = "y_cycle", 65
    X_CHAIN = "x_chain", 66
    MIXED_CYCLE = "mixed_cycle", 70
    FORCING_CHAIN = "forcing_chain", 70
    ALIGNED_TRIPLET_EXCLUSION = "aligned_triplet_exclusion", 75
    NISHIO = "nishio", 75
    CELL_FORCING_CHAIN = "cell_forcing_chain", 80
    UNIT_FORCING_CHAIN = "unit_forcing_chain", 80
    DYNAMIC_CHAIN = "dynamic_chain", 85
    DYNAMIC_CHAIN_PLUS = "dynamic_chain_plus", 90

    def rating_at(self, nodes: int) -> int:
        """The rating of a chain with so many nodes."""
        return self.rating + bisect_left(LENGTH_BANDS, nodes)


class Proof(StrEnum):
    """Why a step's branches settle a candidate. Of two as short, the earlier here is taken."""

    EITHER_WAY = "either_way"
    """A candidate's being true and its being false lead to the same."""
    CELL = "cell"
    """So do all of a cell's candidates."""
    UNIT = "unit"
    """So do all of a digit's places in the house `base`."""
    CONTRADICTION = "contradiction"
    """The only branch ends on the opposite of one of its earlier nodes."""


@dataclass(frozen=True, slots=True)
class Link:
    """Two groups of candidates in a house. Strong: at least one is true. Weak: at most one is."""

    start: tuple[Candidate, ...]
    end: tuple[Candidate, ...]
    strong: bool
    house: House | None
    """None if both ends are in one cell."""


@dataclass(frozen=True, slots=True)
class Inference:
    """A candidate that is true (on) or false in a branch. The branch's first is only assumed."""

    candidate: Candidate
    on: bool
    reasons: tuple[int, ...] = ()
    """The indexes, in the branch, of the inferences that this follows from."""
    house: House | None = None
    """The house that it shares with its reasons. None if they share a cell, or for a pattern."""
    pattern: "Step | None" = None
    """What rules the candidate out, once its reasons are gone."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """A step either places one digit or removes candidates."""

    technique: Technique
    rating: int
    placement: Candidate | None = None
    removals: tuple[Candidate, ...] = ()

    pattern: tuple[Candidate, ...]
    """The candidates that the reasoning rests on."""
    base: tuple[House, ...] = ()
    """The houses in which the pattern is found."""
    cover: tuple[House, ...] = ()
    """The houses that the pattern is confined to, and so clears."""
    links: tuple[Link, ...] = ()
    """A chain, from one end to the other.

    Cycles and forcing chains end on the candidate that they start from. Read in order, a weak
    link takes a true start to a false end, and a strong link a false start to a true end.
    """
    pivot: int | None = None
    """The cell of a wing that sees the others; in a larger wing, the two-candidate cell."""
    loop: tuple[int, ...] = ()
    """The cells of a unique rectangle or loop, in order. `pattern` is their pair of digits."""
    extras: tuple[Candidate, ...] = ()
    """One of these must be true, or a loop or a grave (BUG) would allow a second solution."""
    subset: tuple[Candidate, ...] = ()
    """The candidates that a uniqueness step of type 3 or 4 also rests on."""
    aligned: tuple[int, ...] = ()
    """An aligned pair or triplet. The rest of `pattern` is the cells that they may empty."""
    single_in: House | None = None
    """The house in which the placed digit has no other cell."""
    ruled_out: tuple[Candidate, ...] = ()
    """The placed digit's rivals that a direct step's pattern excludes, without removing them."""
    branches: tuple[tuple[Inference, ...], ...] = ()
    """Each assumption, with as much of what follows from it as the proof needs."""
    proof: Proof | None = None

    @property
    def cells(self) -> tuple[int, ...]:
        return tuple(sorted({candidate.cell for candidate in self.pattern}))

    @property
    def digits(self) -> tuple[int, ...]:
        return tuple(sorted({candidate.digit for candidate in self.pattern}))

    @property
    def houses(self) -> tuple[House, ...]:
        last = (self.single_in,) if self.single_in else ()
        return tuple(dict.fromkeys(self.base + self.cover + last))


def easiest(steps: Iterable[Step]) -> Step | None:
    """The lowest rated, and then the one that removes most."""
    return min(steps, key=lambda step: (step.rating, -len(step.removals)), default=None)
