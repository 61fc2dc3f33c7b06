"""The way from a board to its next digit, in the grader's own steps."""

from dataclasses import replace

from sudoku.rules.candidates import Candidates
from sudoku.rules.grader import steps_from
from sudoku.rules.grid import CELLS, DIGITS, Candidate, Grid, House
from sudoku.rules.steps import MAX_RATING, Proof, Step, Technique

_GRAVES = {Technique.BUG_1, Technique.BUG_2, Technique.BUG_3, Technique.BUG_4}
NAKED_SETS = {Technique.NAKED_PAIR, Technique.NAKED_TRIPLE, Technique.NAKED_QUAD}


def deduce(board: Grid, ceiling: int = MAX_RATING) -> list[Step]:
    """The eliminations that the next digit needs, and then its step. Empty if none is in reach."""
    steps = []
    for step in steps_from(Candidates.of(board), ceiling):
        steps.append(step)
        if step.placement:
            return _pruned(steps)
    return []


def _pruned(steps: list[Step]) -> list[Step]:
    kept = [steps[-1]]
    needed = _premises(steps[-1])
    for step in reversed(steps[:-1]):
        if removals := tuple(removal for removal in step.removals if removal in needed):
            kept.append(replace(step, removals=removals))
            needed |= _premises(step)
    return kept[::-1]


def _premises(step: Step) -> set[Candidate]:
    """The candidates whose return could spoil the step's reasoning."""
    if step.branches:
        return _premises_of_branches(step)
    cells: set[int] = set()
    found: set[Candidate] = set()
    if step.single_in and step.placement:
        found |= {Candidate(cell, step.placement.digit) for cell in step.single_in.cells}
    if step.technique in _GRAVES:
        cells = set(CELLS)
    elif step.loop:
        cells = set(step.loop)
        if step.technique is Technique.UNIQUE_LOOP_3_NAKED:
            cells |= {cell for cell, _ in step.subset}
        elif step.technique in (Technique.UNIQUE_LOOP_3_HIDDEN, Technique.UNIQUE_LOOP_4):
            digits = {digit for _, digit in step.subset + step.pattern}
            found |= {Candidate(c, d) for house in step.cover for c in house.cells for d in digits}
    elif step.links:
        for link in step.links:
            if link.strong and link.house:
                found |= {Candidate(cell, link.start[0].digit) for cell in link.house.cells}
            elif link.strong:
                cells.add(link.start[0].cell)
    elif step.technique in NAKED_SETS or step.pivot is not None or not step.houses or step.aligned:
        cells = {*step.cells, *step.aligned}
    else:
        found |= {Candidate(c, d) for house in step.base for c in house.cells for d in step.digits}
    return found | {Candidate(cell, digit) for cell in cells for digit in DIGITS}


def _premises_of_branches(step: Step) -> set[Candidate]:
    found: set[Candidate] = set()
    if step.proof in (Proof.CELL, Proof.UNIT):
        found |= _options(step.pattern[0], step.base[0] if step.base else None)
    for branch in step.branches:
        for inference in branch[1:]:
            if inference.pattern:
                found |= _premises(inference.pattern)
            elif inference.on:
                found |= _options(inference.candidate, inference.house)
    return found


def _options(candidate: Candidate, house: House | None) -> set[Candidate]:
    """Its digit throughout the house, or without one, every digit of its cell."""
    if house:
        return {Candidate(cell, candidate.digit) for cell in house.cells}
    return {Candidate(candidate.cell, digit) for digit in DIGITS}
