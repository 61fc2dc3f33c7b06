import json
import random
import time
from collections import defaultdict
from itertools import count
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from sudoku.rules.steps import Technique
from sudoku.rules.training.instances import JUDGED
from sudoku.rules.training.positions import exercises_in, search
from sudoku.services.teaching.examples import POSITIONS

PER_TECHNIQUE = 6
# The hard techniques are slow to look for, so most puzzles are searched only for the others.
HARD_EVERY = 6


class Command(BaseCommand):
    help = "Print the positions with which the trainer starts on a new site, as JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seconds", type=int, default=150, help="the most CPU time to use")
        parser.add_argument("--puzzles", type=int, help="the most new puzzles to search")

    def handle(self, *args: Any, seconds: int, puzzles: int | None, **options: Any) -> None:
        rng = random.Random(1)
        found: dict[Technique, list[str]] = defaultdict(list)
        examples = [grid for slug, grid in POSITIONS.items() if slug in JUDGED]
        deadline = time.process_time() + seconds
        for searched in count(-len(examples)):
            wanted = [t for t in Technique if t in JUDGED and len(found[t]) < PER_TECHNIQUE]
            easy = [t for t in wanted if t.rating <= Technique.XYZ_WING.rating]
            if searched == puzzles or time.process_time() > deadline or not wanted:
                break
            if searched < 0:
                # Only what is rare: the examples' easy steps come from nearly full boards.
                rare = [t for t in wanted if t.rating > Technique.CLAIMING.rating]
                exercises = exercises_in(examples[searched], rare, rng)
            else:
                exercises = search(easy if easy and searched % HARD_EVERY else wanted, rng)
            for technique, situation in exercises:
                found[technique].append(str(situation))
        self.stdout.write(json.dumps({t: found[t] for t in Technique if found[t]}, indent=2))
        self.stderr.write(f"Searched {max(searched, 0)} new puzzles.")
