"""Good orders, quickly: a beam search, and then small changes to the best that it found."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from heapq import nlargest
from itertools import combinations, islice, permutations

from extratores.rules.opening.orders import COLLECTOR, Order, Orders, Record, State

# How many of the most tempting free spots are tried next.
BRANCHES = 7
# The seconds that a step is taken to last, in weighing a spot's income against the walk to it.
TYPICAL_STEP = 10


def sweep(orders: Orders, record: Record, width: int, has_time: Callable[[], bool]) -> None:
    """Lengthen all orders a step at a time, keeping `width` for each number of collectors.

    A collector pays only later, so orders that have more of them are not compared with the rest.
    """
    tempting = [
        sorted(orders.spots, key=lambda to: -orders.tasks[to].income / (TYPICAL_STEP + walks[to]))
        for walks in orders.walks
    ]
    prospect = _prospect(orders, record.order)
    # With this surplus no extractor waits for energy, so another collector would be idle.
    plenty = max((orders.tasks[spot].energy_share for spot in orders.spots), default=0)
    states = [orders.empty]
    while states and has_time():
        groups: dict[int, dict[object, tuple[float, State]]] = defaultdict(dict)
        for state in states:
            built = frozenset(state.order) - {COLLECTOR}
            steps = list(islice((to for to in tempting[state.place] if to not in built), BRANCHES))
            if state.surplus < (plenty if steps else 0):
                steps.append(COLLECTOR)
            for step in steps:
                if child := orders.after(state, step):
                    record.offer(child)
                    group = groups[child.order.count(COLLECTOR)]
                    key, worth = (built | {child.place}, child.place), prospect(child)
                    if key not in group or worth > group[key][0]:
                        group[key] = worth, child
        states = [
            state for group in groups.values() for _, state in nlargest(width, group.values())
        ]


def _prospect(orders: Orders, model: Order) -> Callable[[State], float]:
    """A guess at what a state leads to, if it goes on to reach the model's income at its pace."""
    end = _states(orders, model)[-1]
    power = max(end.surplus, orders.empty.surplus, 1)

    def prospect(state: State) -> float:
        # Stored energy saves waiting for it.
        now = state.second - state.energy / power / 2
        halfway = (now + max(now, end.second)) / 2
        to_come = max(end.income - state.income, 0)
        return state.promise + to_come * (orders.seconds - halfway) - now

    return prospect


def polish(orders: Orders, record: Record, has_time: Callable[[], bool]) -> None:
    """Take each small change that improves the best order, until none does."""
    polished = None
    while polished != record.order:
        polished = record.order
        states = _states(orders, polished)
        for kept, rest in _changes(orders, polished):
            if record.order != polished or not has_time():
                break
            state = states[kept]
            for step in rest:
                if not (following := orders.after(state, step)):
                    break
                record.offer(state := following)


def _states(orders: Orders, order: Order) -> list[State]:
    states = [orders.empty]
    for step in order:
        state = orders.after(states[-1], step)
        assert state
        states.append(state)
    return states


def _changes(orders: Orders, order: Order) -> Iterator[tuple[int, Order]]:
    """How many steps stay as they are, and what follows them. The cheap, late changes are first."""
    places = range(len(order))[::-1]
    for at in places:
        yield at, order[at + 1 :]
    for origin, target in permutations(places, 2):
        moved = list(order)
        moved.insert(target, moved.pop(origin))
        yield min(origin, target), tuple(moved[min(origin, target) :])
    for last, first in combinations(places, 2):
        yield first, (*order[first : last + 1][::-1], *order[last + 1 :])
    for step in [COLLECTOR, *(spot for spot in orders.spots if spot not in order)]:
        for at in range(len(order), -1, -1):
            yield at, (step, *order[at:])
            yield at, (step, *order[at + 1 :])
