"""Deletes many rows a few at a time, so that other writers get their turn in between."""

import math
import time
from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import CASCADE, RESTRICT, IntegerField, Model, QuerySet, Subquery

BATCH_ROWS = 500
# The background worker does one thing at a time, and its other tasks recur each minute.
TURN_SECONDS = 15


def delete_in_batches(rows: QuerySet[Any], *, seconds: float | None = TURN_SECONDS) -> int:
    """Delete the rows and all that cascades from them, outside any transaction.

    What is left after `seconds` is left for the next call. Returns how many rows went.
    """
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    deleted = 0
    for batch in _batches(rows, among=rows):
        began = time.monotonic()
        deleted += batch.delete()[0]
        ended = time.monotonic()
        # SQLite keeps no queue: a writer that waits only tries again after a sleep of its own.
        time.sleep(2 * (ended - began))
        if ended >= deadline:
            break
    return deleted


def is_quick_to_delete(rows: QuerySet[Any]) -> bool:
    """Whether they and all that cascades from them make two batches at most."""
    most = 2 * BATCH_ROWS
    counts = map(_Count, _samples(rows, most + 1, above=()))
    return sum(next(iter(rows.order_by().values_list(*counts)[:1]), ())) <= most


class _Count(Subquery):
    template = "(SELECT COUNT(*) FROM (%(subquery)s) AS counted)"
    output_field = IntegerField()


def _samples(
    rows: QuerySet[Any], most: int, above: tuple[type[Model], ...]
) -> Iterator[QuerySet[Any]]:
    """The first keys of the rows, and of each kind of row that cascades from those."""
    keys = rows.order_by().values("pk")[:most]
    yield keys
    if rows.model not in above:
        for below in dependants(rows.model, keys):
            yield from _samples(below, most, (*above, rows.model))


def dependants(model: type[Model], keys: Iterable[Any]) -> list[QuerySet[Any]]:
    """For each relation that cascades from these rows, the rows at its other end."""
    found = [
        relation.related_model._base_manager.filter(**{f"{relation.field.name}__pk__in": keys})
        for relation in _relations(model)
        if relation.on_delete is CASCADE
    ]
    # A plan must go before the map that it restricts.
    return sorted(found, key=lambda rows: not _restricts(rows.model))


def _batches(rows: QuerySet[Any], *, among: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    """Batches to delete, dependants first. Delete each before asking for the next."""
    while keys := list(rows.order_by().values_list("pk", flat=True)[:BATCH_ROWS]):
        for below in dependants(rows.model, keys):
            # By key alone: given the relation too, SQLite may walk all of it for each batch.
            yield from _batches(below, among=below.model._base_manager.all())
        yield among.filter(pk__in=keys)


def _relations(model: type[Model]) -> list[Any]:
    fields = model._meta.get_fields(include_hidden=True)
    return [
        field
        for field in fields
        if field.auto_created and not field.concrete and not field.many_to_many
    ]


def _restricts(model: type[Model]) -> bool:
    rules = (getattr(field.remote_field, "on_delete", None) for field in model._meta.fields)
    return RESTRICT in rules
