"""The backup file: gzipped lines of JSON.

A header; for each table an object that names its fields, then an array for each row; an end mark.
"""

import gzip
import json
import os
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from pathlib import Path
from typing import IO, Any
from uuid import UUID

from django.utils.duration import duration_iso_string

VERSION = 1
_SIGNATURE = b'{"format":"tabuleiro-backup",'
_END = {"end": True}


class BackupError(Exception):
    """Its text names the cause, for the host."""


@dataclass(frozen=True)
class Header:
    taken_at: str
    migrations: list[list[str]]
    # None when the host keeps the key outside the data folder.
    secret_key: str | None
    key_fingerprint: str


def write(path: Path, header: Header, records: Iterable[object]) -> None:
    if path.exists() and not _may_replace(path):
        raise BackupError(f"{path} exists and is not a backup, so it was left alone.")
    opening = {"format": "tabuleiro-backup", "version": VERSION} | asdict(header)
    with replacing(path) as file, gzip.GzipFile("", "wb", 6, file) as packed:
        packed.write(_line(opening))
        packed.writelines(map(_line, records))
        packed.write(_line(_END))


def verify(path: Path) -> Header:
    """Reads to the end, where gzip keeps its checksum."""
    lines = _lines(path)
    last = opening = next(lines)
    if opening.get("version") != VERSION:
        raise BackupError(f"{path} was made by a later release: upgrade Tabuleiro to restore it.")
    for line in lines:
        last = line
    if last != _END:
        raise BackupError(f"{path} is cut off.")
    try:
        return Header(**{name: opening[name] for name in Header.__annotations__})
    except KeyError as error:
        raise BackupError(f"{path} is damaged: its header lacks {error}.") from error


def records(path: Path) -> Iterator[Any]:
    lines = _lines(path)
    next(lines)
    return (line for line in lines if line != _END)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that takes its name once it is whole on disk."""
    descriptor, draft = tempfile.mkstemp(".partial", f"{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _may_replace(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        return not path.stat().st_size or bool(next(_lines(path)))
    except BackupError:
        return False


def _lines(path: Path) -> Iterator[Any]:
    with path.open("rb") as file:
        if file.read(2) != b"\x1f\x8b":
            raise BackupError(f"{path} is not a Tabuleiro backup.")
        file.seek(0)
        try:
            with gzip.open(file) as packed:
                if packed.read(len(_SIGNATURE)) != _SIGNATURE:
                    raise BackupError(f"{path} is not a Tabuleiro backup.")
                packed.seek(0)
                yield from map(json.loads, packed)
        except EOFError as error:
            raise BackupError(f"{path} is cut off.") from error
        except (gzip.BadGzipFile, zlib.error, ValueError) as error:
            raise BackupError(f"{path} is damaged: {error}.") from error


def _line(record: object) -> bytes:
    return json.dumps(record, default=_as_text, separators=(",", ":")).encode() + b"\n"


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads. Django's encoder drops microseconds."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return b64encode(value).decode()
        case Decimal() | UUID():
            return str(value)
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")
