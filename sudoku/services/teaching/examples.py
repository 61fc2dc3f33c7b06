"""A live example of each technique, which its finder works out from a stored position."""

import json
from functools import cache, reduce
from importlib.resources import files

from sudoku.rules.candidates import Candidates
from sudoku.rules.grader import steps_from
from sudoku.rules.grid import Grid
from sudoku.rules.step_records import Record, record_steps
from sudoku.rules.steps import MAX_QUICK_RATING, Technique
from sudoku.rules.techniques import FINDERS
from sudoku.rules.training.instances import instances
from sudoku.rules.training.positions import Situation
from sudoku.services.trainer.stock import SEED

POSITIONS: dict[str, Grid] = json.loads(files(__package__).joinpath("examples.json").read_text())
"""Part-solved puzzles from our generator, by technique."""


@cache
def example(technique: Technique) -> Record | None:
    if grid := POSITIONS.get(technique):
        state, before = Candidates.of(grid), []
        if technique.rating > MAX_QUICK_RATING:
            # These are only worth their length once the simpler eliminations are made.
            before = list(steps_from(state, MAX_QUICK_RATING))
            state = reduce(Candidates.after, before, state)
        for find, techniques in FINDERS.items():
            if technique in techniques and (step := find(state)):
                return record_steps(grid, [*before, step])[-1]
    return None


@cache
def clearest_example(technique: Technique) -> Record | None:
    """Where there is one, a position in which nothing easier would do the same."""
    if technique not in SEED:
        return example(technique)
    situation = Situation.parse(SEED[technique][0])
    return situation.record(min(instances(situation.state, technique), key=lambda s: s.rating))
