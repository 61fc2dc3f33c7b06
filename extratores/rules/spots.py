"""A map's spots: the best placement for a horizon, with no limit on the count."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from extratores.rules.optimiser import Placed, Problem, Solution, Wanted, improving_solutions
from extratores.rules.relief import MapData, SiteLimits

HORIZON_SECONDS = 600
SPOT_SIDE = 3
# A map with more is as good as all metal, and is judged by its ground.
MOST_SPOTS = 20_000
STOCK_WALKING = SiteLimits(max_water_depth=100, max_slope=32)


@dataclass(frozen=True)
class Scene:
    """A map as one side sees it: its 3×3 types, and where its commander can walk."""

    map: MapData
    types: Sequence[Wanted]
    horizon_seconds: int = HORIZON_SECONDS
    walking: SiteLimits = STOCK_WALKING

    @property
    def bare_ground_repays(self) -> bool:
        bare = SPOT_SIDE**2 * (self.map.surface_metal + 1)
        return any(
            self.horizon_seconds * type_.rate * bare > type_.metal_cost for type_ in self.types
        )


def improving_spots(scene: Scene, seconds_left: Callable[[], float]) -> Iterator[Solution]:
    """As `improving_solutions`. It yields nothing if spots are everywhere."""
    if scene.bare_ground_repays:
        return
    wanted = [
        type_._replace(count=MOST_SPOTS + 1)
        for type_ in scene.types
        if scene.map.relief or not any(_outdoes(other, type_) for other in scene.types)
    ]
    problem = Problem(scene.map, wanted, horizon_seconds=scene.horizon_seconds)
    for index, solution in enumerate(improving_solutions(problem, seconds_left)):
        if index == 0 and len(solution.placements) > MOST_SPOTS:
            return
        yield solution


def centre(spot: Placed) -> tuple[int, int]:
    return spot.x + SPOT_SIDE // 2, spot.y + SPOT_SIDE // 2


def _outdoes(one: Wanted, other: Wanted) -> bool:
    """On a map without heights, where either may stand anywhere."""
    return one.rate >= other.rate and one.metal_cost < other.metal_cost
