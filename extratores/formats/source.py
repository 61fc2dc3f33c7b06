"""Bytes that are fetched only when asked for, wherever they lie."""

import io
import struct
from abc import ABC, abstractmethod
from typing import IO, Any

from extratores.formats.errors import FormatError, gettext_noop

CUT_OFF = gettext_noop("%(file)s: the file is cut off or damaged: it points past its own end.")


class Source(ABC):
    size: int

    @abstractmethod
    def _fetch(self, offset: int, length: int) -> bytes: ...

    def require(self, offset: int, length: int) -> None:
        if offset < 0 or offset + length > self.size:
            raise FormatError(CUT_OFF)

    def read(self, offset: int, length: int) -> bytes:
        self.require(offset, length)
        return self._fetch(offset, length) if length else b""

    def head(self, length: int) -> bytes:
        return self.read(0, min(length, self.size))

    def unpack(self, layout: str, offset: int) -> tuple[Any, ...]:
        return struct.unpack(layout, self.read(offset, struct.calcsize(layout)))


class FileSource(Source):
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        file.seek(0, io.SEEK_END)
        self.size = file.tell()

    def _fetch(self, offset: int, length: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(length)
