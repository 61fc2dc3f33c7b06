"""Who reaches which metal first. Importing this package does not load numpy."""

from collections.abc import Callable, Iterator

from extratores.rules.fairness.findings import SOLVER_SECONDS, Fairness, Standing, Teams, Verdict
from extratores.rules.spots import Scene

__all__ = ["SOLVER_SECONDS", "Fairness", "Standing", "Teams", "Verdict", "improving_fairness"]


def improving_fairness(
    scene: Scene, teams: Teams, seconds_left: Callable[[], float]
) -> Iterator[Fairness]:
    """Yield an answer for the greedy spots, then for better ones. Keep the last."""
    from extratores.rules.fairness.sharing import share_out

    return share_out(scene, teams, seconds_left)
