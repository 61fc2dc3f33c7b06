"""Writes JSON whose long lists come from the database, in memory that does not grow with them."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models.functions import Cast

Row = dict[str, Any]

# Few, since other requests' threads get their turn while the next rows are being read.
_BATCH_ROWS = 100
_encode = DjangoJSONEncoder(ensure_ascii=False, check_circular=False).encode


@dataclass(frozen=True)
class Table:
    """A list with an object for each row."""

    rows: models.QuerySet[Any]
    keys: Sequence[str]
    # For a key that is not the name of its field: a lookup, such as `preset__slug`.
    sources: Mapping[str, str] = field(default_factory=dict)
    # May change each row, as to hide a secret.
    edit: Callable[[Row], Row] = lambda row: row

    @property
    def lookups(self) -> list[str]:
        return [self.sources.get(key, key) for key in self.keys]

    def objects(self, values: Any) -> list[Row]:
        return [self.edit(dict(zip(self.keys, row, strict=True))) for row in values]


def in_memory(data: Mapping[str, object]) -> dict[str, object]:
    """The same data, with a list for each table."""
    return {
        key: value.objects(value.rows.values_list(*value.lookups))
        if isinstance(value, Table)
        else value
        for key, value in data.items()
    }


def json_parts(data: object) -> Iterator[str]:
    """What `DjangoJSONEncoder` would write, with tables allowed as the values of objects."""
    if isinstance(data, Table):
        yield "["
        for index, batch in enumerate(batches(data)):
            yield (", " if index else "") + _encode(batch)[1:-1]
        yield "]"
    elif isinstance(data, Mapping):
        yield "{"
        for index, (key, value) in enumerate(data.items()):
            yield f"{', ' if index else ''}{_encode(str(key))}: "
            yield from json_parts(value)
        yield "}"
    else:
        yield _encode(data)


def batches(table: Table) -> Iterator[list[Row]]:
    """Ids and times come as their JSON text: making objects only to print them is slow."""
    lookups = table.lookups
    readers = [_READERS.get(type(_field(table.rows.model, lookup))) for lookup in lookups]
    selected = [
        Cast(lookup, models.TextField()) if read else lookup
        for lookup, read in zip(lookups, readers, strict=True)
    ]
    rows = table.rows.values_list(*selected).iterator(_BATCH_ROWS)
    while batch := list(islice(rows, _BATCH_ROWS)):
        columns = zip(readers, zip(*batch, strict=True), strict=True)
        values = [read(column) if read else column for read, column in columns]
        yield table.objects(zip(*values, strict=True))


def _field(model: Any, lookup: str) -> Any:
    for name in lookup.split("__"):
        found = model._meta.get_field(name)
        model = found.related_model
    return found.target_field if model else found


def _uuids(texts: Sequence[str | None]) -> list[Any]:
    """SQLite leaves out the dashes."""
    return [
        f"{text[:8]}-{text[8:12]}-{text[12:16]}-{text[16:20]}-{text[20:]}"
        if text and len(text) == 32
        else text
        for text in texts
    ]


def _moments(texts: Sequence[str | None]) -> list[Any]:
    """Both databases give UTC. PostgreSQL adds "+00", and drops a fraction's last zeros."""
    return [
        text
        and (
            f"{text[:10]}T{text[11:23].partition('+')[0]:0<12}Z"
            if "." in text
            else f"{text[:10]}T{text[11:19]}Z"
        )
        for text in texts
    ]


def _documents(texts: Sequence[str | None]) -> Any:
    return json.loads(f"[{','.join(text or 'null' for text in texts)}]")


_READERS: dict[type, Callable[[Sequence[str | None]], list[Any]]] = {
    models.UUIDField: _uuids,
    models.DateTimeField: _moments,
    models.JSONField: _documents,
}
