"""Puzzles for devices to keep. They are made for this alone, so none is ever a ranked game's.

Generating can be slow: call this outside any transaction.
"""

import random
from dataclasses import dataclass

from sudoku.models import DifficultyPreset, Puzzle
from sudoku.rules.generator import Difficulty, GradedPuzzle, generate
from sudoku.rules.grid import Grid
from sudoku.rules.steps import MAX_QUICK_RATING
from sudoku.rules.symmetry import transformed
from sudoku.services import pool

PER_DEVICE = 3
# Every device gets shuffles of the same few.
ORIGINALS = 20
_BRIEF_ATTEMPTS = 100
TOP_UP_SECONDS = 10

_rng = random.SystemRandom()


@dataclass(frozen=True)
class OfflinePuzzle:
    givens: Grid
    solution: Grid


@dataclass(frozen=True)
class Level:
    preset: DifficultyPreset
    puzzles: list[OfflinePuzzle]


def deal() -> list[Level]:
    """Shuffles of each level's stored puzzles. A level that has none comes empty.

    Each call tries to make a puzzle for one such level, so that a site with no worker fills up.
    Above 7.4 that could take many seconds, so those levels wait for the worker.
    """
    originals = _originals()
    bare = (preset for preset, found in originals.items() if not found)
    quick = next((each for each in bare if each.difficulty.max_rating <= MAX_QUICK_RATING), None)
    if quick and (graded := generate(quick.difficulty, _rng, _BRIEF_ATTEMPTS)):
        originals[quick] = [_keep(graded)]
    return [Level(preset, _shuffles(found)) for preset, found in originals.items()]


def top_up() -> None:
    """One more for each level that is short, so that the pool never waits long for its turn."""
    short = {each.difficulty: 1 for each, found in _originals().items() if len(found) < ORIGINALS}
    for graded in pool.generate_in_turns(short, TOP_UP_SECONDS):
        _keep(graded)


def _originals() -> dict[DifficultyPreset, list[Puzzle]]:
    stored = list(Puzzle.objects.filter(origin=Puzzle.Origin.OFFLINE))
    return {
        preset: [puzzle for puzzle in stored if _fits(puzzle, preset.difficulty)]
        for preset in DifficultyPreset.objects.offered()
    }


def _fits(puzzle: Puzzle, difficulty: Difficulty) -> bool:
    is_in_range = difficulty.min_rating <= puzzle.graded.rating <= difficulty.max_rating
    return is_in_range and puzzle.given_count >= difficulty.min_givens


def _keep(graded: GradedPuzzle) -> Puzzle:
    puzzle = Puzzle.of(graded, Puzzle.Origin.OFFLINE)
    puzzle.save()
    return puzzle


def _shuffles(originals: list[Puzzle]) -> list[OfflinePuzzle]:
    chosen = (_rng.sample(originals, len(originals)) * PER_DEVICE)[:PER_DEVICE]
    return [OfflinePuzzle(*transformed((each.givens, each.solution), _rng)) for each in chosen]
