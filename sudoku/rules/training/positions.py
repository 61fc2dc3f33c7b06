"""Finding the positions of exercises, and disguising them."""

import random
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Self

from sudoku.rules.candidates import Candidates
from sudoku.rules.constraints import AFTER_PLACING, BITS_OF
from sudoku.rules.generator import minimal_puzzle, random_relabelling
from sudoku.rules.grader import next_step
from sudoku.rules.grid import BLANK, CELLS, Candidate, Grid
from sudoku.rules.solver import solutions
from sudoku.rules.step_records import Record, record_steps, with_digit
from sudoku.rules.steps import Step, Technique
from sudoku.rules.techniques import FINDERS, LOWEST_RATING, Finder

_SHUFFLES = 5
# A board that is nearly full leaves nothing to search.
_FEWEST_BLANKS = 12


@dataclass(frozen=True)
class Situation:
    """A board with one solution, and the candidates that earlier steps took from it."""

    board: Grid
    removed: tuple[Candidate, ...] = ()

    @classmethod
    def of(cls, board: Grid, state: Candidates) -> Self:
        left = set(state.in_cells(CELLS))
        return cls(board, tuple(c for c in Candidates.of(board).in_cells(CELLS) if c not in left))

    @classmethod
    def parse(cls, text: str) -> Self:
        """The board, and then a digit, a row and a column for each removed candidate.

        >>> Situation.parse("0" * 81 + " 712").removed
        (Candidate(cell=1, digit=7),)
        """
        board, *removed = text.split()
        triples = (map(int, word) for word in removed)
        return cls(board, tuple(Candidate(r * 9 + c - 10, digit) for digit, r, c in triples))

    def __str__(self) -> str:
        removed = (f"{digit}{cell // 9 + 1}{cell % 9 + 1}" for cell, digit in self.removed)
        return " ".join([self.board, *removed])

    @property
    def state(self) -> Candidates:
        position = Candidates.of(self.board).position
        for candidate in self.removed:
            position &= ~BITS_OF[candidate]
        return Candidates(position)

    def record(self, step: Step) -> Record:
        [record] = record_steps(self.board, [step])
        state = self.state
        return record | {"candidates": ["".join(map(str, state.digits_at(c))) for c in CELLS]}


def places_digit(technique: Technique) -> bool:
    """Whether its exercises ask for a digit, rather than for candidates to remove."""
    return technique.rating < Technique.POINTING.rating


def is_exercise(situation: Situation, technique: Technique) -> bool:
    """Whether the grader takes this technique next, and nothing rated lower works."""
    state = situation.state
    step = next_step(state, _finders_up_to(technique))
    return step is not None and step.technique is technique and _is_easiest(state, step)


def disguised(situation: Situation, technique: Technique, rng: random.Random) -> Situation:
    """With its digits, lines, bands and stacks shuffled, and perhaps transposed.

    Between equally rated steps the grader takes the first, so each shuffle is checked.
    """
    for _ in range(_SHUFFLES):
        if is_exercise(shuffle := _shuffled(situation, rng), technique):
            return shuffle
    return situation


def search(
    wanted: Collection[Technique], rng: random.Random
) -> Iterator[tuple[Technique, Situation]]:
    """The exercises of one new puzzle. No game ever gets that puzzle, so they give none away."""
    return exercises_in(minimal_puzzle(rng), wanted, rng)


def exercises_in(
    board: Grid, wanted: Collection[Technique], rng: random.Random
) -> Iterator[tuple[Technique, Situation]]:
    """At most one for each technique, from the way to a puzzle's solution.

    Where only a technique harder than those wanted would go on, a digit is given instead.
    """
    [solution] = solutions(board)
    finders = _finders_up_to(max(wanted, key=list(Technique).index))
    state = Candidates.of(board)
    left = set(wanted)
    while left and board.count(BLANK) >= _FEWEST_BLANKS:
        step = next_step(state, finders)
        if step and step.technique in left and _is_easiest(state, step):
            situation = Situation.of(board, state)
            # A digit to place must follow from the board alone, with no candidates on show.
            if not (places_digit(step.technique) and situation.removed):
                left.remove(step.technique)
                yield step.technique, situation
        if step and not step.placement:
            state = state.after(step)
            continue
        if not (placed := step and step.placement):
            cell = rng.choice([cell for cell in CELLS if board[cell] == BLANK])
            placed = Candidate(cell, int(solution[cell]))
        board = with_digit(board, placed)
        state = Candidates(state.position & AFTER_PLACING[placed])


def _finders_up_to(technique: Technique) -> list[Finder]:
    finders = list(FINDERS)
    return finders[: 1 + next(n for n, f in enumerate(finders) if technique in FINDERS[f])]


def _is_easiest(state: Candidates, first: Step) -> bool:
    """The grader's order is not quite that of the ratings."""
    later = list(FINDERS)[len(_finders_up_to(first.technique)) :]
    rivals = (find(state) for find in later if LOWEST_RATING[find] < first.rating)
    return not any(rival and rival.rating < first.rating for rival in rivals)


def _shuffled(situation: Situation, rng: random.Random) -> Situation:
    rows, columns = _line_order(rng), _line_order(rng)
    row_step, column_step = rng.choice([(9, 1), (1, 9)])
    sources = [row * row_step + column * column_step for row in rows for column in columns]
    digits = random_relabelling(rng)
    removed = (
        Candidate(sources.index(cell), int(str(digit).translate(digits)))
        for cell, digit in situation.removed
    )
    board = "".join(situation.board[cell] for cell in sources).translate(digits)
    return Situation(board, tuple(sorted(removed)))


def _line_order(rng: random.Random) -> list[int]:
    return [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
