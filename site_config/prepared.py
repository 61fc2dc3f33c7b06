"""Queries that skip building their SQL anew: those of every move, and those that moves wait for.

The ORM spends far longer writing such a query than the database spends running it. Use it plainly
everywhere else: `Prepared` leans on the compiler's internals, which the tests hold to the ORM's
own results.
"""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import get_related_populators
from django.db.transaction import TransactionManagementError

Row = TypeVar("Row", bound=Model)
# The most that an older SQLite takes.
_VALUES_A_STATEMENT = 999


class Prepared(Generic[Row]):
    """`queryset.get(**values)`, where the values are exact matches that single out one row."""

    def __init__(self, queryset: QuerySet[Row]) -> None:
        self._queryset = queryset
        self._statements: dict[tuple[str, ...], _Statement] = {}

    def get(self, **values: Any) -> Row:
        if (row := self.first(**values)) is None:
            raise self._queryset.model.DoesNotExist  # type: ignore[attr-defined]
        return row

    def first(self, **values: Any) -> Row | None:
        if self._queryset.query.select_for_update and not connection.in_atomic_block:
            # The ORM checks this only as it writes the SQL.
            raise TransactionManagementError("A lock needs a transaction.")
        names = tuple(values)
        if names not in self._statements:
            self._statements[names] = _Statement(self._queryset, names)
        row: Row | None = self._statements[names].run(values)
        return row


def save_fields(row: Model, *names: str) -> None:
    """`row.save(update_fields=names)`, for a locked row whose model has no `save` of its own."""
    fields = [_field(type(row), name) for name in (*names, "pk")]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    quote = connection.ops.quote_name
    *changes, key = (f"{quote(str(field.column))} = %s" for field in fields)
    with connection.cursor() as cursor:
        table = quote(row._meta.db_table)
        cursor.execute(f"UPDATE {table} SET {', '.join(changes)} WHERE {key}", values)


def insert_rows(
    model: type[Model], names: Sequence[str], rows: Sequence[Sequence[int]], **shared: Any
) -> None:
    """`bulk_create` for rows of integers, in their order, which all have the `shared` values."""
    fields = {name: _field(model, name) for name in (*shared, *names)}
    same = [fields[name].get_db_prep_save(value, connection) for name, value in shared.items()]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields.values())
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES "
    places = f"({', '.join(['%s'] * len(fields))})"
    size = _VALUES_A_STATEMENT // len(fields)
    with connection.cursor() as cursor:
        for start in range(0, len(rows), size):
            batch = rows[start : start + size]
            values = [value for row in batch for value in (*same, *map(int, row))]
            cursor.execute(insert + ", ".join([places] * len(batch)), values)


class _Slot(Expression):
    """Stands among a statement's parameters for a value that comes later."""

    def __init__(self, name: str, field: Field[Any, Any]) -> None:
        super().__init__(output_field=field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


class _Statement:
    """What Django's `ModelIterable` works out on each run, worked out once."""

    def __init__(self, queryset: QuerySet[Any], names: tuple[str, ...]) -> None:
        self.model, self.alias = queryset.model, queryset.db
        slots = {name: _Slot(name, _field(self.model, name)) for name in names}
        self.compiler: Any = queryset.filter(**slots).order_by().query.get_compiler(self.alias)
        self.sql, self.parameters = self.compiler.as_sql()
        selected, layout = self.compiler.select, self.compiler.klass_info
        self.converters = self.compiler.get_converters([column for column, *_ in selected])
        self.own_columns = layout["select_fields"]
        self.own_names = [selected[index][0].target.attname for index in self.own_columns]
        self.related = get_related_populators(layout, selected, self.alias)  # type: ignore[call-arg]

    def run(self, values: dict[str, Any]) -> Any:
        parameters = [
            each.output_field.get_db_prep_value(values[each.name], connection)
            if isinstance(each, _Slot)
            else each
            for each in self.parameters
        ]
        with connection.cursor() as cursor:
            cursor.execute(self.sql, parameters)
            found = cursor.fetchall()
        if not found:
            return None
        [columns] = self.compiler.apply_converters(found, self.converters)
        row = self.model.from_db(self.alias, self.own_names, [columns[i] for i in self.own_columns])
        for related in self.related:
            related.populate(columns, row)
        return row


def _field(model: type[Model], name: str) -> Any:
    return model._meta.pk if name == "pk" else model._meta.get_field(name)
