from collections.abc import Sequence

from extratores.models import Map
from extratores.rules.terrain import Footprint, footprint_sum, footprint_sums


def under(map_: Map, footprints: Sequence[Footprint]) -> list[int]:
    """The sum under each footprint. For just one, only the deposits that touch it are read."""
    if len(footprints) <= 1:
        return [footprint_sum(one, map_.surface_metal, map_.patches(one)) for one in footprints]
    return footprint_sums(footprints, map_.width, map_.height, map_.surface_metal, map_.patches())
