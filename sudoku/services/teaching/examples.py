"""A live example of each technique, which its finder works out from a stored position."""

import json
from functools import cache
from importlib.resources import files

from sudoku.rules.candidates import Candidates
from sudoku.rules.grid import Grid
from sudoku.rules.step_records import Record, record_steps
from sudoku.rules.steps import Technique
from sudoku.rules.techniques import FINDERS

POSITIONS: dict[str, Grid] = json.loads(files(__package__).joinpath("examples.json").read_text())
"""Part-solved puzzles from our generator, by technique."""


@cache
def example(technique: Technique) -> Record | None:
    if grid := POSITIONS.get(technique):
        for find, techniques in FINDERS.items():
            if technique in techniques and (step := find(Candidates.of(grid))):
                return record_steps(grid, [step])[0]
    return None
