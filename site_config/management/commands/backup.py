from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import connection

from site_config.hosting.backups.archive import BackupError
from site_config.hosting.backups.saving import back_up
from site_config.management.base import SiteCommand


class Command(SiteCommand):
    help = "Save the whole site to one file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="where to write; an older backup is replaced")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            back_up(file)
        except BackupError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Saved the site to {file}")
        # A host whose DATABASE_URL did not reach this command would be saving a leftover file.
        self.stdout.write(f"It was read from {_database_name()}")


def _database_name() -> str:
    database = connection.settings_dict
    place = f" at {database['HOST']}" if database["HOST"] else ""
    return f"the {connection.display_name} database {database['NAME']}{place}"
