"""A plan's economy, second by second."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple


class Consumer(NamedTuple):
    energy: int
    income: Decimal


class Second(NamedTuple):
    """How things stand at the close of a second."""

    metal: Decimal
    energy: int
    unpaid: int


class Outcome(NamedTuple):
    metal: Decimal
    metal_lost: Decimal
    unpaid_seconds: int
    timeline: Sequence[Second]


def sum_up(consumers: Sequence[Consumer], timeline: Sequence[Second]) -> Outcome:
    metal = timeline[-1].metal
    with_energy = len(timeline) * sum(consumer.income for consumer in consumers)
    unpaid_seconds = sum(second.unpaid > 0 for second in timeline)
    return Outcome(metal, with_energy - metal, unpaid_seconds, timeline)


def simulate(
    consumers: Sequence[Consumer],
    *,
    seconds: int,
    energy_income: int,
    energy_capacity: int,
    energy_stored: int,
) -> Iterator[Second]:
    """Consumers pay in order, in full or not at all, and only those that paid yield metal."""
    demand = sum(consumer.energy for consumer in consumers)

    # A store that is full, empty or cycling offers the same few amounts over and over.
    @cache
    def share(offered: int) -> tuple[Decimal, int, int]:
        earned, left, unpaid = Decimal(0), offered, 0
        for energy, income in consumers:
            if energy <= left:
                left -= energy
                earned += income
            else:
                unpaid += 1
        return earned, offered - left, unpaid

    metal, store = Decimal(0), energy_stored
    for _ in range(seconds):
        store += energy_income
        earned, spent, unpaid = share(min(store, demand))
        metal += earned
        store = min(store - spent, energy_capacity)
        yield Second(metal, store, unpaid)
