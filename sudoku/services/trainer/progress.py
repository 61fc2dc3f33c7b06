"""How a player has done in the trainer, and what they might practise next."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count, Q

from site_config.accounts.models import Player
from site_config.accounts.owners import Owner
from sudoku.models import Exercise, Game
from sudoku.rules.step_records import hardest_technique
from sudoku.rules.steps import Technique
from sudoku.rules.training.families import Family, family_of
from sudoku.services.trainer.stock import is_practisable

GAMES_CONSIDERED = 30
SUGGESTIONS = 3


class Tally(NamedTuple):
    correct: int = 0
    answered: int = 0


class Suggestion(NamedTuple):
    topic: Technique | Family
    steps_bought: int


def by_family(owner: Owner) -> dict[Family, Tally]:
    answered = Exercise.objects.owned_by(owner).exclude(is_correct=None)
    rows = answered.values_list("technique").annotate(
        correct=Count("pk", filter=Q(is_correct=True)), answered=Count("pk")
    )
    tallies = dict.fromkeys(Family, Tally())
    for technique, correct, count in rows:
        family = family_of(Technique(technique))
        tallies[family] = Tally(tallies[family].correct + correct, tallies[family].answered + count)
    return tallies


def suggestions(player: Player) -> list[Suggestion]:
    """What the player bought most in their latest games: a technique, or else its family."""
    games = Game.objects.filter(player=player).order_by("-created_at")[:GAMES_CONSIDERED]
    bought: Counter[str] = Counter()
    for counts, last_hint in games.values_list("steps_bought", "step_hint"):
        # A game older than the counts still has its last step.
        bought.update(counts or ([hardest_technique(last_hint)] if last_hint else []))
    topics: Counter[Technique | Family] = Counter()
    for technique in Technique:
        topics[technique if is_practisable(technique) else family_of(technique)] += bought[
            technique
        ]
    return [Suggestion(*each) for each in (+topics).most_common(SUGGESTIONS)]
