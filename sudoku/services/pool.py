"""The supply of puzzles. All of this can be slow: call it outside any transaction."""

import random
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from django.db.models import OuterRef, QuerySet
from django.db.models.functions import Round

from site_config.lib.deleting import delete_in_batches
from site_config.lib.queries import count_of
from sudoku.models import DifficultyPreset, Puzzle
from sudoku.rules.generator import DEFAULT_ATTEMPTS, Difficulty, GradedPuzzle, generate
from sudoku.rules.steps import MAX_QUICK_RATING
from sudoku.rules.symmetry import shuffled
from sudoku.services import grading
from sudoku.services.refusals import NoPuzzle

POOL_SIZE = 60
# Guests cost nothing to make, so they leave this many of each difficulty to signed-in players.
RESERVED_FOR_PLAYERS = 30
# With fewer earlier puzzles than this, their shuffles would soon feel alike.
ENOUGH_VARIETY = 30
_BRIEF_ATTEMPTS = 100
# The one worker also has other tasks every minute, and a rare preset could take it for hours.
REFILL_SECONDS = 25

Found = TypeVar("Found")

_rng = random.SystemRandom()


def draw(difficulty: Difficulty, *, for_guest: bool, deadline: float | None = None) -> Puzzle:
    """A puzzle that nobody else gets. One that did not come from the pool is not saved yet.

    A search above 7.4 ends by `deadline`, a time of `time.monotonic`.
    """
    puzzle = _claim(difficulty, leaving=RESERVED_FOR_PLAYERS if for_guest else 0)
    if puzzle := puzzle or _improvise(difficulty, deadline or _usual_deadline()):
        return puzzle
    raise NoPuzzle


def draw_unseen(difficulty: Difficulty) -> Puzzle:
    """Newly generated if at all possible: shuffles of a pooled puzzle may already be in play."""
    deadline = _usual_deadline()
    fresh = _generated(difficulty, _halfway_to(deadline))
    return fresh or draw(difficulty, for_guest=False, deadline=deadline)


def find_example(difficulty: Difficulty) -> Puzzle | None:
    """Proof that a difficulty can be served: a stored puzzle, or else a new one, not saved yet."""
    stored = Puzzle.objects.fitting(difficulty).filter(origin=Puzzle.Origin.GENERATED)
    return stored.last() or _generated(difficulty, _usual_deadline())


def add(puzzle: Puzzle) -> None:
    puzzle.in_pool = True
    puzzle.save()


def stock_of(difficulty: Difficulty) -> int:
    return Puzzle.objects.pooled().fitting(difficulty).count()


def with_stock(presets: QuerySet[DifficultyPreset]) -> QuerySet[Any]:
    """Each with its stock as `in_pool`, in one query."""
    fitting = Puzzle.objects.pooled().filter(
        # Rounded, since SQLite multiplies decimals as floats.
        rating_tenths__gte=Round(OuterRef("min_rating") * 10),
        rating_tenths__lte=Round(OuterRef("max_rating") * 10),
        given_count__gte=OuterRef("min_givens"),
    )
    return presets.annotate(in_pool=count_of(fitting))


def refill() -> None:
    offered = (preset.difficulty for preset in DifficultyPreset.objects.offered())
    short = {difficulty: POOL_SIZE - stock_of(difficulty) for difficulty in offered}
    for graded in generate_in_turns(short, REFILL_SECONDS):
        add(Puzzle.of(graded))


def generate_in_turns(wanted: Mapping[Difficulty, int], seconds: float) -> Iterator[GradedPuzzle]:
    """For the worker: up to so many of each, as far as the time allows.

    Each attempt goes to the difficulty that has had the least time, so a slow one starves no other.
    """
    left = dict(wanted)
    misses = dict.fromkeys(wanted, 0)
    spent = dict.fromkeys(wanted, 0.0)
    deadline = time.monotonic() + seconds
    while (began := time.monotonic()) < deadline:
        waiting = [each for each in wanted if left[each] > 0 and misses[each] < DEFAULT_ATTEMPTS]
        if not waiting:
            return
        difficulty = min(waiting, key=spent.__getitem__)
        graded = generate(difficulty, _rng, 1)
        spent[difficulty] += time.monotonic() - began
        misses[difficulty] = 0 if graded else misses[difficulty] + 1
        if graded:
            left[difficulty] -= 1
            yield graded


def forget_unused() -> None:
    """Shuffled and imported puzzles whose games went with a guest or an account."""
    single_use = [Puzzle.Origin.SHUFFLED, Puzzle.Origin.IMPORTED]
    delete_in_batches(
        Puzzle.objects.filter(origin__in=single_use, game=None, challenge=None), seconds=None
    )


def _claim(difficulty: Difficulty, *, leaving: int) -> Puzzle | None:
    pool = Puzzle.objects.pooled().fitting(difficulty)
    while spare := list(pool.values_list("pk", flat=True)[leaving : leaving + POOL_SIZE]):
        # Of callers who race for a puzzle, the update succeeds for one; the others pick again.
        chosen = _rng.choice(spare)
        if pool.filter(pk=chosen).update(in_pool=False):
            return Puzzle.objects.get(pk=chosen)
    return None


def _improvise(difficulty: Difficulty, deadline: float) -> Puzzle | None:
    originals = Puzzle.objects.fitting(difficulty).filter(origin=Puzzle.Origin.GENERATED)
    earlier = list(originals.order_by("-pk")[:POOL_SIZE])
    if 0 < len(earlier) < ENOUGH_VARIETY and (
        fresh := _generated(difficulty, _halfway_to(deadline), _BRIEF_ATTEMPTS)
    ):
        return fresh
    _rng.shuffle(earlier)
    for original in earlier:
        disguised = _in_request(difficulty, deadline, shuffled, original.graded)
        is_in_range = difficulty.min_rating <= disguised.rating <= difficulty.max_rating
        if is_in_range and disguised.givens != original.givens:
            return Puzzle.of(disguised, Puzzle.Origin.SHUFFLED)
    return _generated(difficulty, deadline)


def _generated(
    difficulty: Difficulty, deadline: float, attempts: int = DEFAULT_ATTEMPTS
) -> Puzzle | None:
    try:
        graded = _in_request(difficulty, deadline, generate, difficulty, attempts)
    except grading.OutOfTime:
        return None
    return Puzzle.of(graded) if graded else None


def _in_request(
    difficulty: Difficulty,
    deadline: float,
    search: Callable[..., Found],
    subject: object,
    *options: object,
) -> Found:
    """`search(subject, rng, *options)`, in a job if it may have to rate puzzles above 7.4."""
    if difficulty.max_rating <= MAX_QUICK_RATING:
        return search(subject, _rng, *options)
    if (seconds := deadline - time.monotonic()) <= 0:
        raise grading.OutOfTime
    seeded = random.Random(_rng.getrandbits(256))
    # All such searches count as one caller, which leaves a slot for hints.
    return grading.in_job("pool", search, subject, seeded, *options, seconds=seconds)


def _usual_deadline() -> float:
    return time.monotonic() + grading.SECONDS


def _halfway_to(deadline: float) -> float:
    """A search for a new puzzle leaves time to shuffle an earlier one instead."""
    return (time.monotonic() + deadline) / 2
