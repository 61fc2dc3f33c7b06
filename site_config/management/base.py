import tempfile
from typing import Any, NoReturn

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError
from django.utils import translation

from site_config.hosting import migrating


class SiteCommand(BaseCommand):
    """A command that speaks English, and answers bad input with one line that names the cause."""

    requires_system_checks: Any = []

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def refuse(message: str) -> NoReturn:
            if parser.called_from_command_line:
                parser.exit(2, f"{subcommand}: {message}\n")
            raise CommandError(message)

        parser.error = refuse  # type: ignore[method-assign]
        return parser

    def execute(self, *args: Any, **options: Any) -> Any:
        with translation.override("en"):
            try:
                return super().execute(*args, **options)
            except OperationalError as error:
                cause = str(error).partition("\n")[0]
                raise CommandError(f"Cannot use the database: {cause}") from error
            except OSError as error:
                if not error.filename:
                    raise
                raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from error

    def require_current_database(self) -> None:
        """For commands that may run beside a site, and so must not migrate under it."""
        if not migrating.is_up_to_date():
            raise CommandError(
                "The database is empty or of an earlier release: run `migrate` first."
            )

    def require_writable_folder(self) -> None:
        try:
            tempfile.TemporaryFile(dir=settings.DATA_DIR).close()
        except OSError as error:
            cause = (
                f"Cannot write in {settings.DATA_DIR}, the TABULEIRO_DATA_DIR: {error.strerror}."
            )
            raise CommandError(cause) from error

    def migrate(self) -> None:
        self.require_writable_folder()
        if copy := migrating.migrate():
            self.stderr.write(f"The database as it was before this upgrade is in {copy}", str)
