"""Receiving files to import: on disk, where a child process can read them, and within a limit."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.files.uploadedfile import TemporaryUploadedFile
from django.core.files.uploadhandler import TemporaryFileUploadHandler
from django.http import HttpRequest
from django.utils.translation import gettext as _

from site_config.refusals import TooLarge

MEGABYTES = 256
# The form's own boundaries and headers.
_ENVELOPE_BYTES = 64 * 1024


class _ToDisk(TemporaryFileUploadHandler):
    def new_file(self, field_name: str, file_name: str, *args: Any, **kwargs: Any) -> None:
        # Django would put the name's extension, however long, in the temporary file's.
        super().new_file(field_name, "map", *args, **kwargs)
        self.file.name = file_name


def prepare(request: HttpRequest) -> None:
    """Call it before anything reads the body, as a CSRF check does."""
    declared = str(request.META.get("CONTENT_LENGTH", ""))
    if declared.isdecimal() and int(declared) > MEGABYTES * 2**20 + _ENVELOPE_BYTES:
        raise TooLarge(_("An upload may have at most %(size)d MB.") % {"size": MEGABYTES})
    request.upload_handlers = [_ToDisk(request)]


def named_paths(files: Iterable[TemporaryUploadedFile]) -> list[tuple[str, Path]]:
    return [(str(file.name), Path(file.temporary_file_path())) for file in files]
