"""An opening, played second by second."""

from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal

from extratores.rules.opening.terms import Activity, Match, Moment, Opening, Played, Step, Task
from extratores.rules.routes import Cell, Route

_STANDING_STILL = Route(0, ())


def routes_of(
    start: Cell, steps: Sequence[Step], route: Callable[[Cell, Cell], Route | None]
) -> list[Route]:
    """The walk to each step. The list stops short at a step to which there is no way."""
    routes, here = [], start
    for step in steps:
        if not (found := route(here, step.centre) if step.centre else _STANDING_STILL):
            break
        routes.append(found)
        here = step.centre or here
    return routes


def pay(extractors: Iterable[Task], energy: int) -> tuple[int, int, int]:
    """Each in turn, in full or not at all: the income, the energy left, and the count unpaid."""
    income = unpaid = 0
    for extractor in extractors:
        if energy + extractor.energy >= 0:
            energy += extractor.energy
            income += extractor.income
        else:
            unpaid += 1
    return income, energy, unpaid


def play(match: Match, steps: Sequence[Step], routes: Sequence[Route]) -> Opening:
    economy, played = Economy(match), []
    for step, route in zip(steps, routes, strict=True):
        walk = match.walk_seconds(route.distance)
        economy.pass_time(walk, Activity.WALKING)
        played.append(Played(*step, walk, route.turns, *economy.build(match.task(step))))
    economy.pass_time(match.seconds, Activity.IDLE)
    done = [step for step in played if step.finished_at]
    return Opening(
        steps=played,
        extracted=match.amount(economy.extracted),
        spent=Decimal(sum(match.buildings[step.slug].metal_cost for step in done)),
        income=sum((step.income for step in done), Decimal(0)),
        timeline=economy.timeline,
    )


class Economy:
    """The stores and what is built, in whole units. It stands still once the time is up."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.capacity = self.metal = self.energy = match.stores * match.unit
        self.metal_supply, self.energy_supply = match.metal * match.unit, match.energy * match.unit
        self.extracted = 0
        self.extractors: list[Task] = []
        self.timeline: list[Moment] = []

    def pass_time(self, seconds: int, activity: Activity) -> None:
        for _ in range(min(seconds, self.match.seconds - len(self.timeline))):
            self._second(activity)

    def build(self, task: Task) -> tuple[int, int | None]:
        """The seconds spent waiting, and the second in which it is finished, if any."""
        built = waited = 0
        while built < task.seconds:
            if len(self.timeline) == self.match.seconds:
                return waited, None
            if self._second(task) is Activity.BUILDING:
                built += 1
            else:
                waited += 1
        if task.income:
            self.extractors.append(task)
        else:
            self.energy_supply += task.energy
        return waited, len(self.timeline)

    def _second(self, work: Task | Activity) -> Activity:
        self.metal += self.metal_supply
        income, self.energy, unpaid = pay(self.extractors, self.energy + self.energy_supply)
        activity = work if isinstance(work, Activity) else self._pay_share(work)
        self.extracted += income
        self.metal = min(self.metal + income, self.capacity)
        self.energy = min(self.energy, self.capacity)
        metal, energy, extracted = map(self.match.amount, (self.metal, self.energy, self.extracted))
        self.timeline.append(Moment(metal, energy, extracted, activity, unpaid))
        return activity

    def _pay_share(self, task: Task) -> Activity:
        if self.energy < task.energy_share:
            return Activity.NEEDS_ENERGY
        if self.metal < task.metal_share:
            return Activity.NEEDS_METAL
        self.energy -= task.energy_share
        self.metal -= task.metal_share
        return Activity.BUILDING
