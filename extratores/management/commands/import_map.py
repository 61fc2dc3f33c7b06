from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError, CommandParser

from extratores.services import imports
from site_config.hosting.migrating import is_up_to_date
from site_config.management.base import SiteCommand
from site_config.refusals import Refusal


class Command(SiteCommand):
    help = "Import Total Annihilation maps as public maps: all that the files hold, or none."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files",
            nargs="+",
            type=Path,
            metavar="FILE",
            help="a .ufo, .hpi, .ccx, .gp3, .zip or .json file, or a .tnt and its .ota",
        )

    def handle(self, *, files: list[Path], **options: Any) -> None:
        for path in files:
            _check_readable(path)
        # A host may import maps before the first `serve`.
        if not is_up_to_date():
            self.migrate()
        try:
            imported = imports.import_files(
                [(path.name, path.resolve()) for path in files], player=None, caller=None
            )
        except ValidationError as error:
            raise CommandError(_one_line(" ".join(error.messages))) from error
        except Refusal as refusal:
            raise CommandError(_one_line(str(refusal))) from refusal
        for warning in imported.warnings:
            self.stderr.write(_one_line(f"Warning: {warning}"))
        for map_ in imported.maps:
            figures = f"{map_.width}x{map_.height} cells, {map_.deposits.count()} deposits"
            self.stdout.write(_one_line(f"{map_.pk} {map_.name}: {figures}"))


def _check_readable(path: Path) -> None:
    try:
        if path.exists() and not path.is_file():
            raise CommandError(_one_line(f"Cannot read {path}: it is not a file."))
        path.open("rb").close()
    except OSError as error:
        raise CommandError(_one_line(f"Cannot read {path}: {error.strerror}.")) from error


def _one_line(text: str) -> str:
    """A name from a file must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
