"""Playing a whole step at a time, for searches that try tens of thousands of orders."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from extratores.rules.opening.playing import pay
from extratores.rules.opening.terms import SOLAR, Match, Step

# An order lists spots by index, and this for a collector. Being -1, it indexes the last task.
COLLECTOR = -1

Order = tuple[int, ...]
# The metal extracted, then the metal spent with its sign changed: the greater is the better.
Score = tuple[int, int]


class State(NamedTuple):
    """Just after a step. `promise` is what the extractors yield by the end if they are all paid."""

    order: Order
    place: int
    second: int
    metal: int
    energy: int
    income: int
    surplus: int
    promise: int
    spent: int


class Orders:
    """`walks[a][b]` is in seconds, between spots. The last row is from the start."""

    def __init__(self, match: Match, spots: Sequence[Step], walks: Sequence[Sequence[int]]) -> None:
        self.seconds, self.walks, self.spots = match.seconds, walks, range(len(spots))
        self.tasks = [match.task(step) for step in (*spots, Step(SOLAR))]
        self.capacity, self.metal_supply = match.stores * match.unit, match.metal * match.unit
        full, surplus = self.capacity, match.energy * match.unit
        self.empty = State((), len(spots), 0, full, full, 0, surplus, 0, 0)

    @property
    def is_exhaustive(self) -> bool:
        """`after` gives up once an extractor goes unpaid, taking it that nothing more gets built.

        That is so unless a second of building takes less energy than an extractor's upkeep.
        """
        upkeep = max(-task.energy for task in self.tasks)
        return all(task.energy_share >= upkeep for task in self.tasks)

    def after(self, state: State, step: int) -> State | None:
        """None if the step is not finished before the last second."""
        order, place, second, metal, energy, income, surplus, promise, spent = state
        seconds, metal_share, energy_share, gain, change, cost = self.tasks[step]
        capacity, inflow = self.capacity, self.metal_supply + income
        # What each store must hold before a second, for that second's share to be paid.
        least_metal, least_energy = metal_share - self.metal_supply, energy_share - surplus
        idle = 0
        if step != COLLECTOR:
            idle, place = self.walks[place][step], step
        if least_metal > capacity or least_energy > capacity:
            return None
        # Written without min and max, whose calls would double the time of a search.
        for _ in range(seconds):
            if metal + idle * inflow < least_metal:
                if not inflow:
                    return None
                idle = -((metal - least_metal) // inflow)
            if energy + idle * surplus < least_energy:
                if surplus <= 0:
                    return None
                idle = -((energy - least_energy) // surplus)
            if idle:
                metal += idle * inflow
                energy += idle * surplus
                metal = capacity if metal > capacity else metal
                energy = capacity if energy > capacity else energy
                second += idle
                idle = 0
            metal += inflow - metal_share
            energy -= least_energy
            metal = capacity if metal > capacity else metal
            energy = capacity if energy > capacity else energy
        second += seconds
        if second >= self.seconds:
            return None
        promise += gain * (self.seconds - second)
        order, income, surplus = (*order, step), income + gain, surplus + change
        return State(order, place, second, metal, energy, income, surplus, promise, spent + cost)

    def score(self, state: State) -> Score:
        """If nothing more is built."""
        left = self.seconds - state.second
        if state.energy + left * state.surplus >= 0:
            return state.promise, -state.spent
        extractors = [self.tasks[step] for step in state.order if step != COLLECTOR]
        supply = state.surplus - sum(task.energy for task in extractors)
        paid_seconds, energy = divmod(state.energy, -state.surplus)
        # An empty store offers the same few amounts over and over.
        share = cache(lambda offered: pay(extractors, offered))
        extracted = state.promise
        for _ in range(left - paid_seconds):
            income, energy, _ = share(energy + supply)
            energy = min(energy, self.capacity)
            extracted -= state.income - income
        return extracted, -state.spent


class Record:
    """The best order that has been offered."""

    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        self.order: Order = ()
        self.score: Score = (0, 0)

    def offer(self, state: State) -> None:
        if state.promise >= self.score[0] and (score := self.orders.score(state)) > self.score:
            self.order, self.score = state.order, score
