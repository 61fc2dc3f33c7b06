"""The supply of positions. None comes from a game's puzzle, so none can give one away."""

import json
import random
from collections import Counter
from importlib.resources import files

from django.db.models import Count

from sudoku.models import StockedExercise
from sudoku.rules.steps import Technique
from sudoku.rules.training.positions import Situation, disguised, search

SEED: dict[str, list[str]] = json.loads(files(__package__).joinpath("seed.json").read_text())
"""By technique, what a new site starts with. `sudoku_seed_exercises` prints it."""

STOCK_SIZE = 40
# A rare technique is found more slowly than it is played, so its last positions are used again.
KEPT = 15
# The rarest techniques seldom fill up, so a refill is bounded by its work.
PUZZLES_PER_REFILL = 20

_rng = random.SystemRandom()


def is_practisable(technique: str) -> bool:
    return technique in SEED


def draw(technique: Technique) -> Situation:
    """This can be slow: call it outside any transaction."""
    stocked = list(StockedExercise.objects.filter(technique=technique))
    if len(stocked) > KEPT:
        chosen = _rng.choice(stocked)
        chosen.delete()
        position = chosen.position
    else:
        position = _rng.choice([*SEED[technique], *(each.position for each in stocked)])
    return disguised(Situation.parse(position), technique, _rng)


def refill() -> None:
    counts = StockedExercise.objects.values_list("technique").annotate(Count("pk"))
    stock = Counter(dict(counts))
    for _ in range(PUZZLES_PER_REFILL):
        wanted = [Technique(slug) for slug in SEED if stock[slug] < STOCK_SIZE]
        if not wanted:
            return
        found = [
            StockedExercise(technique=technique.value, position=str(situation))
            for technique, situation in search(wanted, _rng)
        ]
        StockedExercise.objects.bulk_create(found)
        stock.update(each.technique for each in found)
