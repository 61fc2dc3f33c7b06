"""From a map to its best opening: the start's spots, the walks between them, and the search."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count

from extratores.rules.opening import beam, proof
from extratores.rules.opening.orders import COLLECTOR, Order, Orders, Record
from extratores.rules.opening.own_spots import own_spots
from extratores.rules.opening.playing import Economy, play, routes_of
from extratores.rules.opening.terms import SOLAR, Activity, Match, Opening, Question, Step
from extratores.rules.optimiser import Placed
from extratores.rules.routes import Cell, open_distance
from extratores.rules.spots import centre
from extratores.rules.walking import Walker

# The search weighs this many spots at most, and tries for a proof with no more than the second.
MOST_WEIGHED, MOST_PROVABLE = 64, 18
LEAST_WEIGHED = 24
LEAST_CHANGES = 1500
MOST_LISTED = 200
WIDTHS = (6, 16, 40, 100, 250)

Clock = Callable[[], float]


def plan(question: Question, seconds_left: Clock) -> Iterator[Opening]:
    match, start = question.match, (question.start.x, question.start.y)
    walker = Walker(question.scene.map, question.scene.walking)
    distances, are_exact = own_spots(question, walker, seconds_left)

    def played(steps: Sequence[Step]) -> Opening:
        return play(match, steps, routes_of(start, steps, walker.route))

    nearest = _nearest_first(match, walker, start, list(distances))
    plain = played(list(map(_step, nearest)))
    plain = replace(plain, nearest_first=plain.extracted, spots=list(distances)[:MOST_LISTED])
    yield plain
    in_time = [spot for spot in distances if match.walk_seconds(distances[spot]) < match.seconds]
    ranked = _by_promise(match, in_time, distances)
    spots, walks = _walks(match, walker, [*nearest, *ranked], seconds_left)
    walks.append([match.walk_seconds(distances[spot]) for spot in spots])
    steps = list(map(_step, spots))
    order, is_proven = best_order(Orders(match, steps, walks), seconds_left)
    found = played([Step(SOLAR) if index == COLLECTOR else steps[index] for index in order])
    best = max(found, plain, key=lambda opening: (opening.extracted, -opening.spent))
    left_out = set(distances) - set(spots)
    optimal = is_proven and are_exact and all(_is_too_far(match, distances[s]) for s in left_out)
    yield replace(best, optimal=optimal, nearest_first=plain.extracted, spots=plain.spots)


def best_order(orders: Orders, seconds_left: Clock) -> tuple[Order, bool]:
    """The best order found, and whether it is proven. A short search runs however late it is."""

    def has_time() -> bool:
        return seconds_left() > 0

    record = Record(orders)
    # The first only tells the next what income to expect.
    for width in (1, 3):
        beam.sweep(orders, record, width, lambda: True)
    changes = count()
    beam.polish(orders, record, lambda: next(changes) < LEAST_CHANGES)
    for width in WIDTHS:
        beam.sweep(orders, record, width, has_time)
        beam.polish(orders, record, has_time)
        tries_proof = width == WIDTHS[1] and len(orders.spots) <= MOST_PROVABLE
        if tries_proof and proof.exhaust(orders, record, _for_share(0.75, seconds_left)):
            return record.order, True
    return record.order, False


def _for_share(share: float, seconds_left: Clock) -> Callable[[], bool]:
    """True until that share of the time now left has gone."""
    spare = seconds_left() * (1 - share)
    return lambda: seconds_left() > spare


def _step(spot: Placed) -> Step:
    return Step(spot.slug, spot.x, spot.y, spot.income)


def _nearest_first(match: Match, walker: Walker, here: Cell, free: list[Placed]) -> list[Placed]:
    """Always the nearest free spot, the richer on a tie, and no collector: those built in time."""
    economy, built = Economy(match), []
    while free:
        free.sort(key=lambda spot: open_distance(here, centre(spot)))
        [most] = walker.between(here, [centre(free[0])])
        near = [spot for spot in free if open_distance(here, centre(spot)) <= most]
        walks = zip(walker.between(here, list(map(centre, near))), near, strict=True)
        distance, spot = min(walks, key=lambda walk: (walk[0], -walk[1].income))
        economy.pass_time(match.walk_seconds(distance), Activity.WALKING)
        if economy.build(match.task(_step(spot)))[1] is None:
            break
        built.append(spot)
        free.remove(spot)
        here = centre(spot)
    return built


def _by_promise(match: Match, nearest: list[Placed], distances: dict[Placed, int]) -> list[Placed]:
    """Three of the nearest for each of those that would yield the most if they were built first."""

    def loss(spot: Placed) -> Decimal:
        return spot.income * (match.walk_seconds(distances[spot]) - match.seconds)

    ranks = {spot: 3 * rank for rank, spot in enumerate(sorted(nearest, key=loss))}
    for rank, spot in enumerate(nearest):
        ranks[spot] = min(ranks[spot], rank)
    return sorted(nearest, key=ranks.__getitem__)


def _walks(
    match: Match, walker: Walker, wanted: Sequence[Placed], seconds_left: Clock
) -> tuple[list[Placed], list[list[int]]]:
    """As many spots as half of the time allows, and the seconds between each two."""
    has_time = _for_share(0.5, seconds_left)
    spots: list[Placed] = []
    walks: list[list[int]] = []
    for spot in list(dict.fromkeys(wanted))[:MOST_WEIGHED]:
        if len(spots) >= LEAST_WEIGHED and not has_time():
            break
        row = list(map(match.walk_seconds, walker.between(centre(spot), list(map(centre, spots)))))
        for earlier, seconds in zip(walks, row, strict=True):
            earlier.append(seconds)
        spots.append(spot)
        walks.append([*row, 0])
    return spots, walks


def _is_too_far(match: Match, distance: int) -> bool:
    """Even by way of other spots, provided that building one takes longer than the reach saves."""
    quickest = min(building.seconds for building in match.buildings.values())
    return quickest * match.speed >= match.reach and match.walk_seconds(distance) >= match.seconds
