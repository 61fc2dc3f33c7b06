"""Uploaded maps, as the files on disk that a job reads."""

from collections.abc import Iterable
from pathlib import Path

from django.core.files.uploadedfile import TemporaryUploadedFile

MEGABYTES = 256
GUEST_MEGABYTES = 32


def named_paths(files: Iterable[TemporaryUploadedFile]) -> list[tuple[str, Path]]:
    return [(str(file.name), Path(file.temporary_file_path())) for file in files]
