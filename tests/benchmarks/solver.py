"""Solving, grading and generating Sudoku, beside qqwing.

Both sides are timed in processor time, in alternating rounds. What qqwing takes to start and read
no puzzle is subtracted from each of its runs. Solving is the median round, and both sides must
give the same solution and call it unique. Generating is the mean of all rounds, and each puzzle is
checked afterwards by the other side's solver. Ours are seeded; qqwing seeds itself from the clock.

Each puzzle rated 7.5 and up is graded once, and must get its published rating by sound steps. It is
then played to the end by hints. qqwing has no such techniques: its time is for solving the same
puzzles with guesses, and serves to compare machines.
"""

import os
import random
import resource
import shutil
import subprocess
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean, geometric_mean, median
from tempfile import TemporaryFile

import django

from sudoku.rules.generator import generate
from sudoku.rules.grader import rate, solve_steps
from sudoku.rules.hints import next_hint
from sudoku.rules.solver import solutions
from tests.benchmarks.figures import CannotMeasure, Figure
from tests.sudoku.rules.puzzles import assert_sound, hard_puzzles

SOLVING_TARGETS = {"rated.txt": 1.5, "17_clue.txt": 1, "top95.txt": 1}
SOLVING_ROUNDS = 5
GENERATING_ROUNDS = 10
PUZZLES_A_ROUND = 20
# qqwing's simple level is ten times slower than its others.
LEVELS = {"simple": 6, "easy": 20, "intermediate": 20, "expert": 20}


def measure(folder):
    if not shutil.which("qqwing"):
        raise CannotMeasure("qqwing is not installed")
    if not (reference := os.environ.get("TABULEIRO_REFERENCE_DATA")):
        raise CannotMeasure("TABULEIRO_REFERENCE_DATA is not set")
    qqwing = Qqwing()
    for name, target in SOLVING_TARGETS.items():
        yield solving(Path(reference, "sudoku", name), qqwing, target)
    yield from grading(hard_puzzles(Path(reference)), qqwing)
    yield from generating(stock_difficulties(folder), qqwing)


class Qqwing:
    def __init__(self):
        self._start = median(self._run("--solve")[1] for _ in range(9))

    def solve(self, puzzles):
        """The puzzles' only solutions, and the seconds that they took."""
        lines, seconds = self._run("--solve", "--count-solutions", given="\n".join(puzzles))
        assert lines[1::2] == ["The solution to the puzzle is unique."] * len(puzzles)
        return lines[::2], seconds - self._start

    def generate(self, level, count):
        """Without symmetry, which is its default."""
        lines, seconds = self._run("--generate", str(count), "--difficulty", level)
        assert len(lines) == count
        return [line.replace(".", "0") for line in lines], seconds - self._start

    def _run(self, *arguments, given=""):
        # Into a file, where the flush after each line wakes no reader.
        with TemporaryFile("w+") as output:
            began = _children_seconds()
            command = ["qqwing", "--one-line", *arguments]
            subprocess.run(command, input=given, stdout=output, text=True, check=True, timeout=60)
            seconds = _children_seconds() - began
            output.seek(0)
            return output.read().splitlines(), seconds


def _children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def solving(path, qqwing, target):
    if not path.exists():
        raise CannotMeasure(f"{path} is missing")
    puzzles = [line.split()[0] for line in path.read_text().splitlines()]
    ours, theirs = [], []
    for _ in range(SOLVING_ROUNDS):
        began = time.process_time()
        found = [solutions(puzzle) for puzzle in puzzles]
        ours.append(time.process_time() - began)
        answers, seconds = qqwing.solve(puzzles)
        theirs.append(seconds)
        assert found == [[answer] for answer in answers]
    return Figure(
        work=f"Solve and prove unique, {path.name}",
        ours=len(puzzles) / median(ours),
        unit="puzzles/s",
        beside="qqwing",
        peer=len(puzzles) / median(theirs),
        at_least=target,
    )


def grading(ratings, qqwing):
    answers, _ = qqwing.solve(list(ratings))
    solved = dict(zip(ratings, answers, strict=True))
    peer = [qqwing.solve(list(ratings))[1] for _ in range(SOLVING_ROUNDS)]
    graded = [seconds_to_grade(grid, solved[grid], rating) for grid, rating in ratings.items()]
    hinted = seconds_of_hard_hints(solved)
    peer += [qqwing.solve(list(ratings))[1] for _ in range(SOLVING_ROUNDS)]
    beside = {"beside": "qqwing, solving one", "peer": 1000 * median(peer) / len(ratings)}
    for work, seconds, target in [
        ("Grade a puzzle rated 7.5 and up, mean", fmean(graded), 500),
        ("A hint that needs 7.5 and up, mean", fmean(hinted), None),
        ("A hint that needs 7.5 and up, slowest", max(hinted), 2000),
    ]:
        yield Figure(work=work, ours=1000 * seconds, unit="ms", **beside)
        if target:
            yield Figure(work=f"{work}, in itself", ours=1000 * seconds, unit="ms", at_most=target)


def seconds_to_grade(grid, solution, rating):
    began = time.process_time()
    steps = solve_steps(grid)
    seconds = time.process_time() - began
    assert sum(bool(step.placement) for step in steps) == grid.count("0"), grid
    assert max(step.rating for step in steps) == rating, grid
    for step in steps:
        assert_sound(step, solution)
    return seconds


def seconds_of_hard_hints(solved):
    """The puzzles take turns, so that no hint gains from what the one before it left in a cache."""
    boards, seconds = {grid: grid for grid in solved}, []
    while boards := {grid: board for grid, board in boards.items() if "0" in board}:
        for grid, board in boards.items():
            began = time.process_time()
            steps = next_hint(grid, board, solved[grid])["steps"]
            if max(float(step["rating"]) for step in steps) >= 7.5:
                seconds.append(time.process_time() - began)
            cell, digit = steps[-1]["placement"]["cell"], str(steps[-1]["placement"]["value"])
            assert solved[grid][cell - 1] == digit, board
            boards[grid] = board[: cell - 1] + digit + board[cell:]
    return seconds


def stock_difficulties(folder):
    os.environ["DJANGO_SETTINGS_MODULE"] = "site_config.settings"
    os.environ["TABULEIRO_DATA_DIR"] = str(folder)
    django.setup()
    from sudoku.services.presets import default_presets

    return [preset.difficulty for preset in default_presets()]


def generating(difficulties, qqwing):
    rng = random.Random(1)
    ours, theirs, seen = defaultdict(list), defaultdict(list), set()
    for _ in range(GENERATING_ROUNDS):
        # Runs of qqwing that start within one second would repeat each other.
        time.sleep(1 - time.time() % 1)
        for difficulty in difficulties:
            ours[difficulty].append(seconds_to_generate(difficulty, rng, qqwing))
        for level, count in LEVELS.items():
            puzzles, seconds = qqwing.generate(level, count)
            theirs[level].append(seconds / count)
            assert all(len(solutions(puzzle)) == 1 for puzzle in puzzles)
            assert seen.isdisjoint((level, puzzle) for puzzle in puzzles)
            seen.update((level, puzzle) for puzzle in puzzles)
    yield Figure(
        work="Generate a graded puzzle, first four presets",
        ours=1 / geometric_mean(fmean(ours[difficulty]) for difficulty in difficulties[:4]),
        unit="puzzles/s",
        beside="qqwing's four levels",
        peer=1 / geometric_mean(map(fmean, theirs.values())),
        at_least=2,
    )
    yield Figure(
        work="Generate a puzzle of the hardest preset",
        ours=1000 * fmean(ours[difficulties[-1]]),
        unit="ms",
        beside="qqwing's expert level",
        peer=1000 * fmean(theirs["expert"]),
    )


def seconds_to_generate(difficulty, rng, qqwing):
    began = time.process_time()
    puzzles = [generate(difficulty, rng) for _ in range(PUZZLES_A_ROUND)]
    seconds = time.process_time() - began
    answers, _ = qqwing.solve([puzzle.givens for puzzle in puzzles])
    for puzzle, answer in zip(puzzles, answers, strict=True):
        assert puzzle.solution == answer
        assert difficulty.min_rating <= rate(puzzle.givens) <= difficulty.max_rating
    return seconds / len(puzzles)
