"""From the greedy answer to a proven one, cheapest step first."""

from collections.abc import Callable, Iterator, Sequence
from decimal import ROUND_CEILING, Decimal

import numpy as np

from extratores.rules import grids
from extratores.rules.grids import Array
from extratores.rules.optimiser.candidates import (
    Candidates,
    block_ceiling,
    cell_ceiling,
    price_ceiling,
    shortlist,
)
from extratores.rules.optimiser.kinds import Kind, Pick, greedy, kinds_of, worth
from extratores.rules.optimiser.problem import HorizonSolution, Placed, Problem, Solution
from extratores.rules.optimiser.programme import Programme

# The cells under all candidates, added up. A larger programme takes too much memory to build.
MOST_ENTRIES = 4_000_000
# More candidates than this are improved a window at a time before HiGHS gets them all.
CROWD = 1500
WINDOW_FOOTPRINTS = 4
WINDOW_SECONDS = 0.25


def search(problem: Problem, seconds_left: Callable[[], float]) -> Iterator[Solution]:
    cells = grids.yields(problem.map)
    kinds, unit = kinds_of(problem, cells)
    state = Search(kinds, seconds_left)
    told = None
    for _ in state.steps(cells):
        if told != (state.worth, state.bound):
            told = state.worth, state.bound
            yield _solution(state, unit, problem.horizon_seconds)
        if state.worth == state.bound or seconds_left() <= 0:
            return


class Search:
    """The best picks so far, and a bound on any, both in whole units of the objective."""

    def __init__(self, kinds: Sequence[Kind], seconds_left: Callable[[], float]) -> None:
        self.kinds = kinds
        self.counts = [kind.count for kind in kinds]
        self.seconds_left = seconds_left
        self.best = greedy(kinds)
        self.worth = worth(self.best)
        self.bound = sum(kind.ceiling() for kind in kinds)

    def steps(self, cells: Array) -> Iterator[None]:
        """Pause after each step, for the caller to report and to stop."""
        yield
        candidates = shortlist(self.kinds, self.best)
        self._limit(cell_ceiling(self.kinds, candidates, cells))
        self._limit(block_ceiling(self.kinds, candidates))
        if any(kind.cost for kind in self.kinds):
            self._limit(price_ceiling(self.kinds, candidates, self.best, cells))
        yield
        if (candidates.size**2).sum() > MOST_ENTRIES:
            yield from self._sweep(candidates, until=0)
            return
        relaxed = Programme(candidates, self.counts).relax(self.seconds_left() * 0.6)
        self._limit(relaxed.bound)
        used = np.flatnonzero(relaxed.shares > 1e-6)
        order = np.lexsort((-candidates.value[used], -relaxed.shares[used].round(6)))
        self._offer(candidates.picks(used[order]))
        yield
        if relaxed.by_simplex:
            support = (relaxed.shares > 1e-6) | candidates.among(self.best)
            self._branch(candidates.only(support), self.seconds_left() * 0.2)
            yield

        def promising() -> Candidates:
            return candidates.only((relaxed.ceilings > self.worth) | candidates.among(self.best))

        if len(promising()) > CROWD:
            until = self.seconds_left() * 0.6 if relaxed.by_simplex else 0
            yield from self._sweep(promising(), until)
        if (bound := self._branch(promising(), self.seconds_left() * 0.9)) is not None:
            # What was left out cannot beat the worth that was in hand.
            self._limit(max(bound, self.worth))
        yield

    def _limit(self, bound: int) -> None:
        self.bound = min(self.bound, bound)

    def _offer(self, picks: Sequence[Pick]) -> None:
        """Going through `greedy` checks the solver's answer, and fills any room that it left."""
        checked = greedy(self.kinds, picks)
        if worth(checked) > self.worth:
            self.best, self.worth = checked, worth(checked)

    def _branch(self, candidates: Candidates, seconds: float) -> int | None:
        programme = Programme(candidates, self.counts)
        chosen, bound = programme.branch(seconds, candidates.among(self.best))
        self._offer(candidates.picks(chosen))
        return bound

    def _sweep(self, candidates: Candidates, until: float) -> Iterator[None]:
        """Solve each window anew with the rest held still, until so many seconds are left."""
        side = WINDOW_FOOTPRINTS * max(kind.size for kind in self.kinds)
        for shift in (0, side // 2, side // 4, 3 * side // 4):
            corners = {
                ((pick.y + shift) // side * side - shift, (pick.x + shift) // side * side - shift)
                for pick in self.best
            }
            for top, left in sorted(corners):
                if self.seconds_left() <= until:
                    return
                self._rework(candidates, top, left, side)
                yield

    def _rework(self, candidates: Candidates, top: int, left: int, side: int) -> None:
        def inside(y: Array | int, x: Array | int) -> Array | bool:
            return (top <= y) & (y < top + side) & (left <= x) & (x < left + side)

        local = candidates.only(np.asarray(inside(candidates.y, candidates.x)))
        held = [pick for pick in self.best if not inside(pick.y, pick.x)]
        counts = list(self.counts)
        for pick in held:
            counts[pick.kind] -= 1
        _, kind, y, x = np.array(held, np.int64).reshape(-1, 4).T[:, :, None]
        size = np.array([each.size for each in self.kinds])[kind]
        clash = (local.x < x + size) & (x < local.x + local.size)
        clash &= (local.y < y + size) & (y < local.y + local.size)
        if local := local.only(~clash.any(axis=0)):
            seconds = min(WINDOW_SECONDS, self.seconds_left())
            chosen, _ = Programme(local, counts).branch(seconds, local.among(self.best))
            if worth(picks := held + local.picks(chosen)) > self.worth:
                self._offer(picks)


def _solution(state: Search, unit: Decimal, horizon: int | None) -> Solution:
    types = [(each for each in kind.types for _ in range(each.count)) for kind in state.kinds]
    placements = []
    for _, index, y, x in sorted(state.best):
        wanted, total = next(types[index]), int(state.kinds[index].sums[y, x])
        placements.append(Placed(wanted.slug, x, y, total, wanted.rate * total))
    found, bound, optimal = state.worth * unit, state.bound * unit, state.worth == state.bound
    if horizon is None:
        return Solution(placements, found, bound, optimal)
    placements.sort(key=lambda placed: -placed.income)
    income = sum((placed.income for placed in placements), Decimal(0))
    most_cost = unit * sum(kind.cost * kind.count for kind in state.kinds)
    most_income = ((bound + most_cost) / horizon).quantize(Decimal("0.001"), ROUND_CEILING)
    return HorizonSolution(
        placements, income, income if optimal else most_income, optimal, found, bound
    )
