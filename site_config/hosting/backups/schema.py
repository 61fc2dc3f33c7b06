"""The tables as a set of migrations leaves them, whatever today's models are."""

from collections.abc import Iterable, Sequence

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

Migrations = Iterable[Sequence[str]]


def applied_migrations() -> list[list[str]]:
    return sorted(map(list, MigrationLoader(connection).applied_migrations))


def unknown_among(migrations: Migrations) -> list[str]:
    on_disk = MigrationLoader(None).disk_migrations
    known = {*on_disk, *(tuple(key) for each in on_disk.values() for key in each.replaces)}
    return [f"{app}.{name}" for app, name in migrations if (app, name) not in known]


def models_after(migrations: Migrations) -> list[type[Model]]:
    loader = MigrationLoader(None)
    nodes = [(app, name) for app, name in migrations if (app, name) in loader.graph.nodes]
    if not nodes:
        return []
    models = loader.graph.make_state(nodes).apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]
