"""Replaces the database with a backup, tables and all, in one transaction."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import JSONField, Model

from site_config.hosting.backups import archive, schema
from site_config.hosting.backups.archive import BackupError, Header
from site_config.hosting.migrating import is_up_to_date

Models = list[type[Model]]


def restore(path: Path, *, overwrite: bool) -> Header:
    header = archive.verify(path)
    if unknown := schema.unknown_among(header.migrations):
        raise BackupError(
            f"{path} was made by a later release ({unknown[0]}): upgrade Tabuleiro to restore it."
        )
    with _all_or_nothing():
        present = schema.models_after(schema.applied_migrations())
        if not overwrite and _holds_data(present):
            raise BackupError("The database already holds data. To replace it, add --overwrite.")
        _drop(present)
        _migrate(only=header.migrations)
        models = schema.models_after(header.migrations)
        _empty(models)
        try:
            _load(models, archive.records(path))
        except (
            DataError,
            FieldDoesNotExist,
            IntegrityError,
            LookupError,
            ValidationError,
            ValueError,
        ) as error:
            cause = str(error).partition("\n")[0]
            raise BackupError(f"{path} holds data that this database refuses: {cause}") from error
        _migrate()
        _add_defaults()
    return header


@contextmanager
def _all_or_nothing() -> Iterator[None]:
    # SQLite changes tables in a transaction only if its foreign keys were switched off before.
    try:
        with connection.constraint_checks_disabled(), transaction.atomic():
            yield
    finally:
        ContentType.objects.clear_cache()


def _holds_data(models: Models) -> bool:
    """Whether any table has more rows than migrating alone would have put there."""
    counts = {model: model._base_manager.count() for model in models}
    if not is_up_to_date():
        return any(counts.values())
    with transaction.atomic():
        _empty(models)
        _add_defaults()
        has_more = any(count > model._base_manager.count() for model, count in counts.items())
        transaction.set_rollback(True)
    return has_more


def _drop(models: Models) -> None:
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    tables = map(connection.ops.quote_name, [*_tables(models), "django_migrations"])
    _run(f"DROP TABLE IF EXISTS {table}{cascade}" for table in tables)


def _empty(models: Models) -> None:
    _run(connection.ops.sql_flush(no_style(), _tables(models)))


def _migrate(only: list[list[str]] | None = None) -> None:
    def settle(*progress: object) -> None:
        # PostgreSQL alters no table that has deferred checks waiting.
        if connection.vendor == "postgresql":
            connection.check_constraints()

    executor = MigrationExecutor(connection, settle)
    latest = executor.loader.graph.leaf_nodes()
    plan = [
        (migration, backwards)
        for migration, backwards in executor.migration_plan(latest)
        if only is None or [migration.app_label, migration.name] in only
    ]
    executor.migrate(latest, plan)


def _add_defaults() -> None:
    ContentType.objects.clear_cache()
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


def _load(models: Models, records: Iterable[Any]) -> None:
    by_label = {model._meta.label_lower: model for model in models}
    table: dict[str, Any] = {}
    for is_heading, group in groupby(records, lambda record: isinstance(record, dict)):
        if is_heading:
            *_empty_tables, table = group
        else:
            _insert(by_label[table["table"]], table["fields"], group)
    connection.check_constraints()
    _run(connection.ops.sequence_reset_sql(no_style(), models))


def _insert(model: type[Model], names: list[str], rows: Iterable[list[Any]]) -> None:
    """In plain SQL, since the ORM would stamp `auto_now` fields and write inherited tables."""
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
    stored = ([_stored(*pair) for pair in zip(fields, row, strict=True)] for row in rows)
    with connection.cursor() as cursor:
        # Both drivers take any iterable, so a table is never in memory whole.
        cursor.executemany(statement, stored)  # type: ignore[arg-type]


def _stored(field: Any, value: Any) -> Any:
    if value is None and not (isinstance(field, JSONField) and not field.null):
        return None
    return field.get_db_prep_value(field.to_python(value), connection)


def _tables(models: Models) -> list[str]:
    return [model._meta.db_table for model in models]


def _run(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
