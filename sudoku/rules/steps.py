"""One deduction, with all that it takes to apply it, explain it and draw it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from sudoku.rules.grid import Candidate, House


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


@dataclass(frozen=True, slots=True)
class Link:
    """Two groups of candidates in a house. Strong: at least one is true. Weak: at most one is."""

    start: tuple[Candidate, ...]
    end: tuple[Candidate, ...]
    strong: bool
    house: House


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
    """A chain, from one end to the other."""
    pivot: int | None = None
    """The cell of a wing that sees the others."""
    single_in: House | None = None
    """The house in which the placed digit has no other cell."""
    ruled_out: tuple[Candidate, ...] = ()
    """The placed digit's rivals that a direct step's pattern excludes, without removing them."""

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

    @property
    def pincers(self) -> tuple[int, ...]:
        return () if self.pivot is None else tuple(c for c in self.cells if c != self.pivot)
