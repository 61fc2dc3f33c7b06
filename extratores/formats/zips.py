"""Zip files, whose members are inflated when first read, and to disk when they are large."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile

from extratores.formats import limits
from extratores.formats.errors import FormatError, gettext_noop
from extratores.formats.source import FileSource, Source

MAGICS = (b"PK\x03\x04", b"PK\x05\x06")
ENCRYPTED_FLAG, UTF8_FLAG = 0x1, 0x800

DAMAGED = gettext_noop("%(file)s: the zip file is cut off or damaged.")
ENCRYPTED = gettext_noop("%(file)s: the zip file has a password. Unpack it and send its files.")
UNUSUAL_METHOD = gettext_noop(
    "%(file)s: this kind of compression is not supported. Unpack it and send its files."
)


@contextmanager
def _zip_errors() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise FormatError(DAMAGED) from error


class _Stream(io.RawIOBase):
    """A source as a file. zipfile loads the directory in one read, which is where we cap it."""

    def __init__(self, source: Source) -> None:
        self._source, self._at = source, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = max(0, (0, self._at, self._source.size)[whence] + offset)
        return self._at

    def read(self, size: int = -1) -> bytes:
        left = max(0, self._source.size - self._at)
        length = left if size < 0 else min(size, left)
        if length > limits.ZIP_DIRECTORY_BYTES:
            raise FormatError(limits.TOO_MANY_ENTRIES, {"limit": limits.ENTRIES})
        data = self._source.read(self._at, length) if length else b""
        self._at += length
        return data


class _Member(Source):
    def __init__(
        self,
        archive: zipfile.ZipFile,
        info: zipfile.ZipInfo,
        budget: limits.Budget,
        cleanup: ExitStack,
    ) -> None:
        self._archive, self._info, self._budget, self._cleanup = archive, info, budget, cleanup
        self.size = info.file_size

    def _check_method(self) -> None:
        if self._info.flag_bits & ENCRYPTED_FLAG:
            raise FormatError(ENCRYPTED)
        # zipfile puts no bound on what one read of bzip2 or LZMA inflates to.
        if self._info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FormatError(UNUSUAL_METHOD)

    def head(self, length: int) -> bytes:
        self._check_method()
        self._budget.unpacked.spend(min(length, self.size))
        with _zip_errors(), self._archive.open(self._info) as member:
            return member.read(length)

    @cached_property
    def _inflated(self) -> Source:
        """All of it, since the zip's checksum covers nothing less."""
        self._check_method()
        self._budget.unpacked.spend(max(self.size, self._info.compress_size))
        copy = self._cleanup.enter_context(SpooledTemporaryFile(limits.MB // 4))  # noqa: SIM115
        with _zip_errors(), self._archive.open(self._info) as member:
            copyfileobj(member, copy)
        if copy.tell() != self.size:
            raise FormatError(DAMAGED)
        return FileSource(copy)

    def _fetch(self, offset: int, length: int) -> bytes:
        return self._inflated.read(offset, length)


def _path(info: zipfile.ZipInfo) -> str:
    path = info.filename
    if not info.flag_bits & UTF8_FLAG:
        # macOS and Linux write UTF-8 without saying so; Windows in Brazil writes code page 850.
        with suppress(UnicodeError):
            raw = path.encode("cp437")
            path = raw.decode("cp850")
            path = raw.decode()
    return path.replace("\\", "/")


def members(source: Source, budget: limits.Budget, cleanup: ExitStack) -> dict[str, Source]:
    """Every file by its path, readable until `cleanup` closes."""
    with _zip_errors():
        archive = cleanup.enter_context(zipfile.ZipFile(_Stream(source)))
    budget.entries.spend(len(archive.infolist()))
    found = {_path(info): _Member(archive, info, budget, cleanup) for info in archive.infolist()}
    return {path: member for path, member in found.items() if not path.endswith("/")}
