"""The best placement of extractors. Importing this package loads neither numpy nor HiGHS."""

from collections.abc import Callable, Iterator

from extratores.rules.optimiser.problem import Circle, Placed, Problem, Solution, Wanted

__all__ = ["Circle", "Placed", "Problem", "Solution", "Wanted", "improving_solutions"]


def improving_solutions(problem: Problem, seconds_left: Callable[[], float]) -> Iterator[Solution]:
    """Yield the greedy answer, then each better one, or one with a lower bound.

    The solver can overrun its time limit, so run this in a process that can be ended at the
    deadline, and keep the last answer.
    """
    from extratores.rules.optimiser.search import search

    return search(problem, seconds_left)
