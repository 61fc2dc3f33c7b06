"""Candidates as a linear programme for HiGHS: one footprint to a cell, and so many to a kind."""

from collections.abc import Sequence
from math import floor, isfinite
from typing import NamedTuple

import highspy
import numpy as np

from extratores.rules.grids import Array
from extratores.rules.optimiser.candidates import Candidates

ROW = 1 << 20
SIMPLEX_SHARE = 0.35
# HiGHS works in floats, so its bound is raised by this much before it is rounded down.
ABSOLUTE_MARGIN = 0.25
RELATIVE_MARGIN = 1e-9


class Relaxed(NamedTuple):
    """`ceilings` bounds, for each candidate, the placements that include it."""

    shares: Array
    bound: int
    ceilings: Array
    by_simplex: bool


class Programme:
    def __init__(self, candidates: Candidates, counts: Sequence[int]) -> None:
        self.candidates = candidates
        self.counts = counts
        self.columns, self.rows, self.cells = _conflicts(candidates)

    def relax(self, seconds: float) -> Relaxed:
        """Allow fractions of extractors, and prove a bound from the prices that this sets."""
        solver = self._solver(seconds * SIMPLEX_SHARE, whole=False)
        solver.run()
        by_simplex = solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
        if not by_simplex:
            # Simplex stalls on a crowded map. Interior-point prices are good even when cut short.
            solver = self._solver(seconds * (1 - SIMPLEX_SHARE), whole=False)
            solver.setOptionValue("solver", "ipm")
            solver.setOptionValue("run_crossover", "off")
            solver.run()
        solution = solver.getSolution()
        prices = -np.array(solution.row_dual[: self.cells])
        if len(prices) != self.cells:
            prices = np.zeros(self.cells)
        return Relaxed(np.array(solution.col_value), *self._prove(prices), by_simplex)

    def branch(self, seconds: float, start: Array) -> tuple[Array, int | None]:
        """The indices of the best whole answer found from the mask `start`, and a bound."""
        solver = self._solver(seconds, whole=True)
        known = highspy.HighsSolution()
        known.col_value = start.astype(float).tolist()
        solver.setSolution(known)
        solver.run()
        solution = solver.getSolution()
        chosen = np.array(solution.col_value) > 0.5 if solution.value_valid else start
        bound = -solver.getInfo().mip_dual_bound
        sound = highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kTimeLimit
        if solver.getModelStatus() not in sound or not isfinite(bound):
            return np.flatnonzero(chosen), None
        return np.flatnonzero(chosen), floor(bound * (1 + RELATIVE_MARGIN) + ABSOLUTE_MARGIN)

    def _prove(self, prices: Array) -> tuple[int, Array]:
        """Charge for cells, and let footprints overlap.

        No placement earns more than all the charges plus each kind's best profits. That holds for
        any prices of zero or more, so they are rounded to fixed point and the rest is exact.
        """
        value = self.candidates.value
        scale = max(2**52 // int(value.max()), 1)
        charges = (np.nan_to_num(prices).clip(0, value.max()) * scale).astype(np.int64)
        profit = value * scale
        np.subtract.at(profit, self.columns, charges[self.rows])
        total: int = sum(charges.tolist())
        regret = np.zeros_like(profit)
        for index, count in enumerate(self.counts):
            own = self.candidates.kind == index
            best = np.sort(profit[own].clip(0))[::-1][:count].tolist()
            total += sum(best)
            regret[own] = ((best[-1] if len(best) == count else 0) - profit[own]).clip(0)
        bound, spare = divmod(total, scale)
        return bound, min(bound, 2**62) + (spare - regret) // scale

    def _solver(self, seconds: float, *, whole: bool) -> highspy.Highs:
        size = len(self.candidates)
        columns = np.concatenate([self.columns, np.arange(size)])
        rows = np.concatenate([self.rows, self.cells + self.candidates.kind])
        limits = np.concatenate([np.ones(self.cells), self.counts])
        starts = np.concatenate([[0], np.bincount(columns).cumsum()])
        solver = highspy.Highs()  # type: ignore[no-untyped-call]
        solver.setOptionValue("output_flag", False)
        solver.setOptionValue("threads", 1)
        solver.setOptionValue("time_limit", max(seconds, 0.0))
        solver.setOptionValue("presolve", "off")
        solver.setOptionValue("mip_rel_gap", 0.0)
        solver.setOptionValue("mip_abs_gap", 0.5)
        solver.passModel(
            size,
            len(limits),
            len(rows),
            int(highspy.MatrixFormat.kColwise),
            int(highspy.ObjSense.kMinimize),
            0.0,
            -self.candidates.value.astype(float),
            np.zeros(size),
            np.ones(size),
            np.full(len(limits), -np.inf),
            limits,
            starts.astype(np.int32),
            rows[np.argsort(columns, kind="stable")].astype(np.int32),
            np.ones(len(rows)),
            np.full(size, whole, np.int32),
        )
        return solver


def _conflicts(candidates: Candidates) -> tuple[Array, Array, int]:
    """Which candidate covers which contested cell, and how many such cells there are.

    A cell is left out when all that cover it also cover a neighbour that stays in.
    """
    area = candidates.size**2
    columns = np.repeat(np.arange(len(candidates)), area)
    size = candidates.size[columns]
    down, across = np.divmod(np.arange(len(columns)) - (area.cumsum() - area)[columns], size)
    keys = (candidates.y[columns] + down) * ROW + candidates.x[columns] + across
    cells, rows, covers = np.unique(keys, return_inverse=True, return_counts=True)

    def has(edge: Array) -> Array:
        return np.bincount(rows[edge], minlength=len(cells)) > 0

    kept = (covers > 1) & has(across == size - 1) & has(down == size - 1)
    corners = cells[kept]
    kept &= has(across == 0) | ~np.isin(cells - 1, corners)
    kept &= has(down == 0) | ~np.isin(cells - ROW, corners)
    entries = kept[rows]
    return columns[entries], (kept.cumsum() - 1)[rows[entries]], int(kept.sum())
