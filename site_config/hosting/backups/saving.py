from collections.abc import Iterator
from pathlib import Path

from django.db.models import Model
from django.utils import timezone

from site_config.hosting.backups import archive, schema, secret_key
from site_config.lib.snapshots import snapshot


def back_up(path: Path) -> None:
    with snapshot():
        migrations = schema.applied_migrations()
        if not migrations:
            raise archive.BackupError("The database is empty: there is nothing to back up.")
        if unknown := schema.unknown_among(migrations):
            raise archive.BackupError(
                f"The database is of a later release ({unknown[0]}): back it up with that one."
            )
        header = archive.Header(
            taken_at=timezone.now().isoformat(timespec="seconds"),
            migrations=migrations,
            secret_key=secret_key.kept_in_data_folder(),
            key_fingerprint=secret_key.fingerprint(),
        )
        archive.write(path, header, _records(schema.models_after(migrations)))


def _records(models: list[type[Model]]) -> Iterator[object]:
    for model in sorted(models, key=lambda model: model._meta.label_lower):
        names = sorted(field.attname for field in model._meta.local_fields if field.concrete)
        yield {"table": model._meta.label_lower, "fields": names}
        yield from model._base_manager.order_by().values_list(*names).iterator(chunk_size=100)
