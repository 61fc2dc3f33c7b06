from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from site_config.hosting.backups import secret_key
from site_config.hosting.backups.archive import BackupError
from site_config.hosting.backups.restoring import restore
from site_config.management.base import SiteCommand


class Command(SiteCommand):
    help = "Load a backup, from either kind of database. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")
        parser.add_argument("--overwrite", action="store_true", help="replace the data held now")

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        try:
            header = restore(file, overwrite=overwrite)
            self.stdout.write(f"Restored the site as it was at {header.taken_at}")
            has_same_key = secret_key.adopt(header)
        except BackupError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}.") from error
        if not has_same_key:
            self.stderr.write(
                "The secret key differs from the backup's. Set TABULEIRO_SECRET_KEY to the old "
                "site's key, or everyone is signed out and guests lose their games and plans."
            )
