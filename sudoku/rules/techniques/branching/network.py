"""A position's candidates as nodes, and what follows from assuming one."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from sudoku.rules.constraints import CONSTRAINTS, OPTIONS, house_constraint
from sudoku.rules.grid import CELLS, DIGITS, HOUSES, HOUSES_OF, Candidate, House
from sudoku.rules.steps import Step

Node: TypeAlias = int
"""Twice a candidate's index if it is on (true), and one more if it is off."""

Trail: TypeAlias = int
"""A node, its reasons, theirs and so on back to the assumption, as a bit set."""


class Pattern(NamedTuple):
    """A simple step that works thanks to the options that a branch erased from `constraints`."""

    step: Step
    constraints: tuple[int, ...]


PatternFinder: TypeAlias = Callable[[list[int], list[int]], Iterable[Pattern]]
"""Takes each constraint's options as they were before the branch, and as they are."""


class Branch(NamedTuple):
    trails: dict[Node, Trail]
    """In the order in which the nodes were found."""
    causes: dict[Node, int | tuple[Step, list[Node]]]
    """The constraint that turned a node on, or the pattern and reasons that turned it off."""
    clash: tuple[Node, Trail] | None
    """The node, left out of `trails`, whose opposite is there."""


def _slots(cell: int, digit: int) -> tuple[tuple[int, int], ...]:
    box, column, row = HOUSES_OF[cell]
    in_houses = ((house_constraint(h, digit), 1 << h.cells.index(cell)) for h in (box, row, column))
    return ((cell, 1 << digit - 1), *in_houses)


SLOTS = {Candidate(cell, digit): _slots(cell, digit) for cell in CELLS for digit in DIGITS}
"""A candidate's constraints, each with its bit there: its cell, box, row and column, in order."""

_IS_SINGLE = [mask.bit_count() == 1 for mask in range(OPTIONS + 1)]
_BIT = [1 << node for node in range(2 * len(SLOTS))]


def house_of(constraint: int) -> House | None:
    """None for a cell's constraint."""
    return HOUSES[(constraint - len(CELLS)) // 9] if constraint >= len(CELLS) else None


class Network:
    """In a static one, only constraints that start with two options turn a node on."""

    def __init__(
        self, candidates: Sequence[Candidate], *, dynamic: bool, through_cells: bool = True
    ) -> None:
        self.candidates = candidates
        self.on_nodes = {candidate: 2 * index for index, candidate in enumerate(candidates)}
        slots = [SLOTS[candidate][0 if through_cells else 1 :] for candidate in candidates]
        self.masks = [0] * len(CONSTRAINTS)
        # Each constraint's options, as on nodes by their bits.
        self.options: list[dict[int, Node]] = [{} for _ in CONSTRAINTS]
        for index, own in enumerate(slots):
            for constraint, bit in own:
                self.masks[constraint] |= bit
                self.options[constraint][bit] = 2 * index
        self._rivals: dict[Node, list[Node]] = {}
        self._watched: dict[Node, Sequence[tuple[int, int]]] = {}
        for index, own in enumerate(slots):
            rivals = {on + 1: None for c, _ in own for on in self.options[c].values()}
            del rivals[2 * index + 1]
            self._rivals[2 * index] = list(rivals)
            self._watched[2 * index + 1] = (
                own if dynamic else [slot for slot in own if len(self.options[slot[0]]) == 2]
            )

    def follow(self, assumed: Node, find_patterns: PatternFinder | None = None) -> Branch:
        """Breadth first, on nodes before off nodes, up to the first clash.

        This order decides which reasons a node gets, and so the rating.
        """
        options, rivals, watched = self.options, self._rivals, self._watched
        left = self.masks.copy()
        trails = {assumed: _BIT[assumed]}
        causes: dict[Node, int | tuple[Step, list[Node]]] = {}
        ons, offs = ([], deque([assumed])) if assumed & 1 else ([assumed], deque[Node]())
        while True:
            for on in ons:
                trail = trails[on]
                for off in rivals[on]:
                    if off not in trails:
                        if off - 1 in trails:
                            return Branch(trails, causes, (off, trail | _BIT[off]))
                        trails[off] = trail | _BIT[off]
                        offs.append(off)
            ons = []
            while offs and not ons:
                for constraint, bit in watched[offs.popleft()]:
                    left[constraint] = rest = left[constraint] ^ bit
                    if _IS_SINGLE[rest] and (on := options[constraint][rest]) not in trails:
                        trail = _BIT[on]
                        for other in options[constraint].values():
                            if other != on:
                                trail |= trails[other + 1]
                        causes[on] = constraint
                        if on + 1 in trails:
                            return Branch(trails, causes, (on, trail))
                        trails[on] = trail
                        ons.append(on)
            if not ons:
                branch = Branch(trails, causes, None)
                if find_patterns:
                    offs.extend(self._apply(find_patterns(self.masks, left), branch, left))
                if not offs:
                    return branch

    def _apply(self, patterns: Iterable[Pattern], branch: Branch, left: list[int]) -> list[Node]:
        """Record what the patterns remove, and return those nodes."""
        found = []
        for step, constraints in patterns:
            reasons = [
                on + 1
                for constraint in constraints
                for bit, on in self.options[constraint].items()
                if not left[constraint] & bit
            ]
            trail = 0
            for reason in reasons:
                trail |= branch.trails[reason]
            for removal in step.removals:
                if (off := self.on_nodes[removal] + 1) not in branch.trails:
                    branch.trails[off] = trail | _BIT[off]
                    branch.causes[off] = step, reasons
                    found.append(off)
        return found
