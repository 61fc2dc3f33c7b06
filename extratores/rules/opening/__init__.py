"""What a commander builds first. Importing this package does not load numpy."""

from collections.abc import Callable, Iterator

from extratores.rules.opening.playing import play
from extratores.rules.opening.terms import Building, Match, Opening, Question, Step

__all__ = ["Building", "Match", "Opening", "Question", "Step", "improving_openings", "play"]


def improving_openings(question: Question, seconds_left: Callable[[], float]) -> Iterator[Opening]:
    """Yield the nearest-first opening, and then the best that is found in time."""
    from extratores.rules.opening.planning import plan

    return plan(question, seconds_left)
