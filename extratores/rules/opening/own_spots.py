"""The spots that belong to a start. Only child processes import this, for numpy."""

from collections.abc import Callable

import numpy as np

from extratores.rules import grids
from extratores.rules.grids import Array
from extratores.rules.opening.terms import Question
from extratores.rules.optimiser import Placed, Solution
from extratores.rules.routes import STRAIGHT
from extratores.rules.spots import SPOT_SIDE, Scene, centre, improving_spots
from extratores.rules.terrain import CELL_UNITS, Footprint
from extratores.rules.walking import UNREACHABLE, Walker

# With more spots than this, merely setting up the solver would take the search's time.
MOST_TO_SOLVE = 1000
GROUND_SPOTS = 48


def own_spots(
    question: Question, walker: Walker, seconds_left: Callable[[], float]
) -> tuple[dict[Placed, int], bool]:
    """Each with its distance, nearest first, and whether they are proven to be the map's spots."""
    walks = _own_ground(question, walker)
    solution = _map_spots(question.scene, seconds_left)
    spots = solution.placements if solution else _ground_spots(question, walks)
    distances = ((int(walks[centre(spot)[::-1]]), spot) for spot in spots)
    own = {spot: distance for distance, spot in sorted(distances) if distance < UNREACHABLE}
    return own, bool(solution and solution.optimal)


def _map_spots(scene: Scene, seconds_left: Callable[[], float]) -> Solution | None:
    spare = seconds_left() * 0.6
    answers: list[Solution] = []

    def solver_seconds() -> float:
        if len(answers[0].placements) > MOST_TO_SOLVE:
            return 0
        # The step after the greedy answer proves most maps at once, so it runs however late it is.
        return max(seconds_left() - spare, 0.01 if len(answers) == 1 else 0)

    for solution in improving_spots(scene, solver_seconds):
        answers.append(solution)  # The clock reads the list as it grows.
    return answers[-1] if answers else None


def _own_ground(question: Question, walker: Walker) -> Array:
    """The start's walk to each cell that no ally is nearer to, and no rival as near."""
    number, x, y = question.start
    cells = {start.number: (start.x, start.y) for start in question.scene.map.starts}
    allies = [n for team in question.teams if number in team for n in team if n != number]
    rivals = [n for team in question.teams if number not in team for n in team]
    walks = walker.distances((x, y))
    for others, is_lost in ((allies, np.greater), (rivals, np.greater_equal)):
        if others:
            walks[is_lost(walks, walker.distances(*(cells[n] for n in others)))] = UNREACHABLE
    return walks


def _ground_spots(question: Question, walks: Array) -> list[Placed]:
    """Where all ground repays: side by side, those that would yield the most if built first."""
    scene, match = question.scene, question.match
    sums, kinds = _cheapest_sites(scene)
    margin = SPOT_SIDE // 2
    walks = walks[margin:, margin:][: sums.shape[0], : sums.shape[1]]
    seconds = walks * np.float32(CELL_UNITS / STRAIGHT / float(match.speed))
    promise = np.where(walks < UNREACHABLE, sums * (match.seconds - seconds), 0).ravel()
    # Each spot that is taken rules out at most this many positions.
    enough = min(GROUND_SPOTS * (2 * SPOT_SIDE - 1) ** 2, int(np.count_nonzero(promise > 0)))
    best = np.sort(np.argpartition(-promise, enough - 1)[:enough])
    spots, taken = [], np.zeros(sums.shape, bool)
    for position in best[np.argsort(-promise[best], kind="stable")].tolist():
        y, x = divmod(position, sums.shape[1])
        if not taken[y, x]:
            taken[grids.overlapping(Footprint(x, y, SPOT_SIDE), SPOT_SIDE)] = True
            type_, total = scene.types[kinds[y, x]], int(sums[y, x])
            spots.append(Placed(type_.slug, x, y, total, type_.rate * total))
    return spots[:GROUND_SPOTS]


def _cheapest_sites(scene: Scene) -> tuple[Array, Array]:
    """Each position's sum, and the index of the cheapest type that may stand there."""
    cells = grids.yields(scene.map)
    sums = np.zeros_like(grids.over_squares(np.add, cells, SPOT_SIDE))
    kinds = np.zeros(sums.shape, np.int16)
    for index, type_ in sorted(enumerate(scene.types), key=lambda each: -each[1].metal_cost):
        own = grids.site_sums(cells, SPOT_SIDE, scene.map.relief, type_.limits)
        sums[own > 0], kinds[own > 0] = own[own > 0], index
    return sums, kinds
