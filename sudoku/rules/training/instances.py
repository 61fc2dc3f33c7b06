"""Every instance of a technique, where the grader wants only one, and the judging of answers."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import Candidate
from sudoku.rules.steps import Step, Technique
from sudoku.rules.techniques import (
    aligned_pairs,
    chains,
    fish,
    graves,
    intersections,
    large_wings,
    singles,
    strong_links,
    subsets,
    unique_loops,
    wings,
)
from sudoku.rules.training.families import Family, techniques_of

_SEARCHES: dict[Technique, Callable[[Candidates, Technique], Iterator[Step]]] = {
    **dict.fromkeys(techniques_of(Family.SINGLES), singles.instances),
    **dict.fromkeys(techniques_of(Family.INTERSECTIONS), intersections.instances),
    **dict.fromkeys(techniques_of(Family.SUBSETS), subsets.instances),
    **dict.fromkeys(techniques_of(Family.FISH), fish.instances),
    **dict.fromkeys(techniques_of(Family.STRONG_LINKS), strong_links.instances),
    **dict.fromkeys(techniques_of(Family.UNIQUENESS), unique_loops.instances),
    **dict.fromkeys(
        [Technique.BUG_1, Technique.BUG_2, Technique.BUG_3, Technique.BUG_4], graves.instances
    ),
    Technique.DIRECT_POINTING: intersections.instances,
    Technique.DIRECT_HIDDEN_PAIR: subsets.instances,
    Technique.DIRECT_HIDDEN_TRIPLE: subsets.instances,
    Technique.XY_WING: wings.instances,
    Technique.XYZ_WING: wings.instances,
    Technique.WXYZ_WING: large_wings.instances,
    Technique.VWXYZ_WING: large_wings.instances,
    Technique.ALIGNED_PAIR_EXCLUSION: aligned_pairs.instances,
    Technique.X_CHAIN: chains.instances,
    Technique.FORCING_CHAIN: chains.instances,
}

JUDGED = frozenset(_SEARCHES)
"""The techniques that can have exercises.

Direct claiming is never the easiest: a direct pointing or a hidden single places the same digit.
Cycles are left out because their finder does not see them all, and would refuse true answers.
"""


class Verdict(NamedTuple):
    is_correct: bool
    step: Step
    """The instance that was matched, or else the nearest one."""
    unproven: frozenset[Candidate]
    """The marks that no instance accounts for."""


def instances(state: Candidates, technique: Technique) -> list[Step]:
    return list(_SEARCHES[technique](state, technique))


def judge(steps: list[Step], marks: frozenset[Candidate], *, is_placement: bool) -> Verdict:
    """Removals may come from several instances: a pair can clear both its row and its box."""

    def effects(step: Step) -> frozenset[Candidate]:
        placed = [step.placement] if step.placement else []
        return frozenset(placed if is_placement else step.removals)

    def distance(step: Step) -> tuple[int, bool, int, int]:
        return -len(marks & effects(step)), not effects(step), step.rating, len(step.pattern)

    unproven = marks.difference(*map(effects, steps))
    return Verdict(bool(marks) and not unproven, min(steps, key=distance), unproven)
