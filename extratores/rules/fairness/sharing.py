"""Sharing out a map's spots and cells by walking distance."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from itertools import combinations

import numpy as np

from extratores.rules import grids
from extratores.rules.fairness.findings import (
    CONTESTED,
    OUT_OF_REACH,
    SOLVER_SECONDS,
    Duel,
    Fairness,
    OwnedSpot,
    Share,
    Standing,
    Teams,
    Territory,
    gap_between,
    verdict_on,
)
from extratores.rules.grids import Array
from extratores.rules.optimiser import Placed, Solution
from extratores.rules.routes import STRAIGHT
from extratores.rules.spots import SPOT_SIDE, Scene, centre, improving_spots
from extratores.rules.walking import UNREACHABLE, Walker

DUELS = 10
TERRITORY_SIDE = 256
_STANDINGS = {CONTESTED: Standing.CONTESTED, OUT_OF_REACH: Standing.UNREACHABLE}


def share_out(scene: Scene, teams: Teams, seconds_left: Callable[[], float]) -> Iterator[Fairness]:
    division = Division(scene, teams)
    spare = max(seconds_left() - SOLVER_SECONDS, 0)
    solution = None
    for solution in improving_spots(scene, lambda: seconds_left() - spare):
        yield division.by_spots(solution)
    if solution is None:
        yield division.by_ground()


class Division:
    """Each start's distance to every cell, and the team that reaches each cell first."""

    def __init__(self, scene: Scene, teams: Teams) -> None:
        self.scene, self.teams = scene, teams
        walker = Walker(scene.map, scene.walking)
        self.walks = {number: walker.distances((x, y)) for number, x, y in scene.map.starts}
        self.holders = np.full(walker.shape, OUT_OF_REACH, np.int16)
        self.nearest = np.full(walker.shape, UNREACHABLE, np.int32)
        for index, team in enumerate(teams):
            walk = np.minimum.reduce([self.walks[number] for number in team])
            self.holders[(walk == self.nearest) & (walk < UNREACHABLE)] = CONTESTED
            self.holders[walk < self.nearest] = index
            np.minimum(self.nearest, walk, out=self.nearest)
        self.cells = {holder: int((self.holders == holder).sum()) for holder in self._all_holders()}
        self.territory = _territory(self.holders)

    def by_spots(self, solution: Solution) -> Fairness:
        spots = solution.placements
        x, y = np.array([centre(spot) for spot in spots], np.intp).reshape(-1, 2).T
        incomes = np.array([spot.income for spot in spots], object)
        holders = self.holders[y, x]

        def income(mask: Array) -> Decimal:
            return sum(incomes[mask], Decimal(0))

        shares = {
            holder: (int((holders == holder).sum()), income(holders == holder))
            for holder in self._all_holders()
        }
        walks = {number: walk[y, x] for number, walk in self.walks.items()}
        return self._findings(shares, self._duels(walks, income), solution)

    def by_ground(self) -> Fairness:
        yields = grids.yields(self.scene.map)
        rate = min(self.scene.types, key=lambda type_: type_.metal_cost).rate

        def income(mask: Array) -> Decimal:
            return rate * int(yields.sum(where=mask, dtype=np.int64))

        shares = {
            holder: (cells // SPOT_SIDE**2, income(self.holders == holder))
            for holder, cells in self.cells.items()
        }
        return self._findings(shares, self._duels(self.walks, income), None)

    def _all_holders(self) -> range:
        return range(OUT_OF_REACH, len(self.teams))

    def _findings(
        self, shares: dict[int, tuple[int, Decimal]], duels: list[Duel], solution: Solution | None
    ) -> Fairness:
        def share(holder: int, starts: Sequence[int] = ()) -> Share:
            return Share(starts, *shares[holder], self.cells[holder])

        return Fairness(
            horizon_seconds=self.scene.horizon_seconds,
            bare_ground_repays=self.scene.bare_ground_repays,
            by_ground=solution is None,
            optimal=solution is None or solution.optimal,
            shares=[share(index, team) for index, team in enumerate(self.teams)],
            contested=share(CONTESTED),
            unreachable=share(OUT_OF_REACH),
            spots=[self._owned(spot) for spot in solution.placements] if solution else [],
            duels=duels,
            ground=self.territory,
        )

    def _owned(self, spot: Placed) -> OwnedSpot:
        x, y = centre(spot)
        holder, distance = int(self.holders[y, x]), _in_cells(self.nearest[y, x])
        if holder in _STANDINGS:
            return OwnedSpot(*spot, _STANDINGS[holder], None, None, distance)
        start = min(self.teams[holder], key=lambda number: self.walks[number][y, x])
        return OwnedSpot(*spot, Standing.OWNED, holder, start, distance)

    def _duels(self, walks: dict[int, Array], income: Callable[[Array], Decimal]) -> list[Duel]:
        """The fairest first, and among equals those farthest apart."""
        ranked = []
        for one, other in combinations(sorted(self.scene.map.starts), 2):
            mine, theirs = walks[one.number], walks[other.number]
            incomes = income(mine < theirs), income(theirs < mine)
            gap, apart = gap_between(incomes), int(self.walks[one.number][other.y, other.x])
            duel = Duel((one.number, other.number), incomes, gap, verdict_on(gap), _in_cells(apart))
            ranked.append((gap, -apart, duel))
        return [duel for _, _, duel in sorted(ranked)[:DUELS]]


def _in_cells(distance: int) -> Decimal | None:
    return None if distance == UNREACHABLE else Decimal(int(distance)) / STRAIGHT


def _territory(holders: Array) -> Territory:
    scale = -(-max(holders.shape) // TERRITORY_SIDE)
    rows, columns = (
        np.minimum(np.arange(0, side, scale) + scale // 2, side - 1) for side in holders.shape
    )
    squares = holders[np.ix_(rows, columns)].ravel()
    firsts = np.concatenate([[0], np.flatnonzero(np.diff(squares)) + 1])
    runs = np.column_stack([squares[firsts], np.diff(firsts, append=len(squares))])
    return Territory(scale, len(columns), len(rows), runs.ravel().tolist())
