"""What the optimiser must leave alone, to keep to the ground that one start reaches first."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from extratores.models import Map
from extratores.rules.fairness import Fairness
from extratores.rules.spots import HORIZON_SECONDS, SPOT_SIDE
from extratores.rules.terrain import Footprint
from extratores.services import fairness


def closed_to(
    map_: Map,
    start: int,
    rivals: Collection[int],
    *,
    caller: str,
    slugs: Sequence[str],
    horizon_seconds: int | None,
) -> list[Footprint]:
    """The ground and the spots that are a rival's, contested or out of reach."""
    if unknown := set(rivals) - {each.number for each in map_.start_positions}:
        raise fairness.no_such_start("rivals", min(unknown))
    numbers = sorted({start, *rivals})
    found = fairness.fairness_of(
        map_,
        caller=caller,
        teams=[[number] for number in numbers],
        side="core" if all(slug.startswith("cor") for slug in slugs) else "arm",
        horizon_seconds=horizon_seconds or HORIZON_SECONDS,
        teams_field="rivals",
    )
    team = numbers.index(start)
    spots = [Footprint(spot.x, spot.y, SPOT_SIDE) for spot in found.spots if spot.team != team]
    return [*spots, *_foreign_squares(found, team)]


def _foreign_squares(found: Fairness, team: int) -> Iterator[Footprint]:
    scale, width, _, runs = found.ground
    # A spot goes by its centre, so one of the team's may lie across a border. The margin of a cell
    # leaves room for a Moho on it.
    spared = {
        (x // scale, y // scale)
        for spot in found.spots
        if spot.team == team
        for x, y in product(*(range(at - 1, at + SPOT_SIDE + 1) for at in (spot.x, spot.y)))
    }
    first = 0
    for holder, count in zip(runs[::2], runs[1::2], strict=True):
        if holder != team:
            for square in range(first, first + count):
                row, column = divmod(square, width)
                if (column, row) not in spared:
                    yield Footprint(column * scale, row * scale, scale)
        first += count
