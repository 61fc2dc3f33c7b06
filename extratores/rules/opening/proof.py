"""Trying every order, but for those that a bound shows cannot win."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count

from extratores.rules.opening.orders import COLLECTOR, Orders, Record, State


def exhaust(orders: Orders, record: Record, has_time: Callable[[], bool]) -> bool:
    """Whether it got through them all, which proves the record best."""
    bound = Bound(orders)
    stack = [(bound.of(orders.empty), orders.empty)]
    while stack:
        ceiling, state = stack.pop()
        # Further steps can only add to what is spent.
        if (ceiling, -state.spent) <= record.score:
            continue
        if not has_time():
            return False
        steps = [COLLECTOR, *(spot for spot in orders.spots if spot not in state.order)]
        children = [child for step in steps if (child := orders.after(state, step))]
        for child in children:
            record.offer(child)
        stack += sorted((bound.of(child), child) for child in children)
    return orders.is_exhaustive


class Bound:
    """No extractor is ready before the commander can get to it, nor the nth before its turn."""

    def __init__(self, orders: Orders) -> None:
        self.orders = orders
        tasks, spots = orders.tasks, orders.spots
        hops = [[walks[to] + tasks[to].seconds for to in spots] for walks in orders.walks]
        self.quickest = [
            min(row[to] for origin, row in enumerate(hops) if origin != to) for to in spots
        ]
        # The commander's reach shortens every walk, so going by way of a spot can be quicker.
        for via in spots:
            hops = [[min(row[to], row[via] + hops[via][to]) for to in spots] for row in hops]
        self.hops = hops
        self.energy_cost = min(
            (tasks[to].energy_share * tasks[to].seconds for to in spots), default=0
        )

    def of(self, state: State) -> int:
        """The most that any order which begins so can extract."""
        orders, hops = self.orders, self.hops[state.place]
        left = orders.seconds - state.second
        free = [spot for spot in orders.spots if spot not in state.order]
        arrivals = sorted((hops[spot], orders.tasks[spot].income) for spot in free)
        turns = self._turns(state, sorted(self.quickest[spot] for spot in free), left)
        # At each instant, count the richest of those within reach: as many as have had a turn.
        total = state.promise
        counted: list[int] = []
        spare: list[int] = []
        room = 0
        for when, income in sorted([*arrivals, *((turn, 0) for turn in turns)]):
            if when >= left:
                break
            if income:
                heappush(counted, income)
                if len(counted) > room:
                    heappush(spare, -(poorest := heappop(counted)))
                    income -= poorest
            else:
                room += 1
                if spare:
                    heappush(counted, income := -heappop(spare))
            total += income * (left - when)
        return total

    def _turns(self, state: State, durations: list[int], left: int) -> Iterator[int]:
        """The least seconds to finish one more extractor, two more, and so on.

        Each takes the best number of collectors for itself, all built at once and at the earliest.
        """
        solar = self.orders.tasks[COLLECTOR]
        solar_cost = solar.energy_share * solar.seconds
        work = need = 0
        for duration in durations:
            work += duration
            need += self.energy_cost
            least, power, debt = left, state.surplus, -state.energy
            for collectors in count():
                busy = work + collectors * solar.seconds
                if busy >= least:
                    break
                least = min(least, max(busy, _seconds_to_gather(need + debt, power, left)))
                debt += solar_cost
                ready = max((collectors + 1) * solar.seconds, _seconds_to_gather(debt, power, left))
                # Counting its output from the first second, less what it had not yet made.
                debt += ready * solar.energy
                power += solar.energy
            if least >= left:
                return
            yield least


def _seconds_to_gather(energy: int, power: int, never: int) -> int:
    if energy <= 0:
        return 0
    return -(-energy // power) if power > 0 else never
