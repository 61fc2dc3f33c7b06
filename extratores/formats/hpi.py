"""The game's archive: .hpi, .ufo, .ccx and .gp3."""

import struct
import zlib
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from extratores.formats import limits, lz77
from extratores.formats.errors import FormatError, gettext_noop
from extratores.formats.source import Source
from extratores.formats.text import fold, game_text

MAGIC = b"HAPI"
VERSION = 0x00010000
HEADER_BYTES = 20
NAME_BYTES = 260
CHUNK_BYTES = 65536
CHUNK_HEADER = struct.Struct("<4sxBBIII")
STORED, LZ77, ZLIB = range(3)

OTHER_VERSIONS = {
    0x00020000: gettext_noop("%(file)s: this archive is for TA: Kingdoms, which is not supported."),
    int.from_bytes(b"BANK", "little"): gettext_noop("%(file)s: this is a saved game, not a map."),
}
UNKNOWN_VERSION = gettext_noop("%(file)s: unknown version of the format (%(version)s).")
BAD_DIRECTORY = gettext_noop("%(file)s: the archive's list of files is damaged.")
BAD_CHECKSUM = gettext_noop("%(file)s: the file is damaged: a checksum does not match.")
BAD_CHUNK = gettext_noop("%(file)s: the file is damaged: its compressed data cannot be unpacked.")


def _low_bytes(start: int, length: int) -> NDArray[np.uint8]:
    """The low byte of each number from `start` on."""
    cycle = np.roll(np.arange(256, dtype=np.uint8), -start)
    return np.tile(cycle, length // 256 + 1)[:length]


def unmask(data: bytes, offset: int, key: int) -> bytes:
    if key in (0, 255):
        return data
    rotated = np.uint8((key << 2 | key >> 6) & 255)
    return (np.frombuffer(data, np.uint8) ^ rotated ^ _low_bytes(offset, len(data))).tobytes()


def unpack_chunk(chunk: bytes, length: int) -> bytes:
    magic, method, scrambled, packed_length, stated, checksum = CHUNK_HEADER.unpack_from(chunk)
    payload = np.frombuffer(chunk[CHUNK_HEADER.size :], np.uint8)
    if (magic, packed_length, stated) != (b"SQSH", len(payload), length):
        raise FormatError(BAD_CHUNK)
    if payload.sum(dtype=np.uint32) != checksum:
        raise FormatError(BAD_CHECKSUM)
    if scrambled:
        index = _low_bytes(0, len(payload))
        payload = (payload - index) ^ index
    if method == STORED and len(payload) == length:
        return payload.tobytes()
    try:
        if method == LZ77:
            return lz77.unpack(payload.tobytes(), length)
        if method == ZLIB:
            stream = zlib.decompressobj()
            data = stream.decompress(payload.tobytes(), length + 1)
            if stream.eof and len(data) == length:
                return data
    except (ValueError, zlib.error) as error:
        raise FormatError(BAD_CHUNK) from error
    raise FormatError(BAD_CHUNK)


class _Plain(Source):
    """A stretch of the archive with the mask taken off."""

    def __init__(self, archive: Source, key: int, start: int, size: int) -> None:
        archive.require(start, size)
        self._archive, self._key, self._start, self.size = archive, key, start, size

    def _fetch(self, offset: int, length: int) -> bytes:
        offset += self._start
        return unmask(self._archive.read(offset, length), offset, self._key)


class _Packed(Source):
    """A compressed member, of which only the chunks that are read get unpacked."""

    def __init__(self, archive: Source, start: int, size: int, budget: limits.Budget) -> None:
        self._archive, self._start, self.size, self._budget = archive, start, size, budget
        self._count = -(-size // CHUNK_BYTES)
        archive.require(start, self._count * (4 + CHUNK_HEADER.size))

    @cached_property
    def _edges(self) -> list[int]:
        limits.check_bytes(self.size, limits.UNPACKED_BYTES)
        lengths = self._archive.unpack(f"<{self._count}I", self._start)
        if not all(CHUNK_HEADER.size <= length <= 2 * CHUNK_BYTES for length in lengths):
            raise FormatError(BAD_CHUNK)
        edges = list(accumulate(lengths, initial=self._start + 4 * self._count))
        self._archive.require(edges[-1], 0)
        return edges

    def _chunk(self, number: int) -> bytes:
        start, end = self._edges[number : number + 2]
        length = min(CHUNK_BYTES, self.size - number * CHUNK_BYTES)
        self._budget.unpacked.spend(max(length, end - start))
        return unpack_chunk(self._archive.read(start, end - start), length)

    def _fetch(self, offset: int, length: int) -> bytes:
        first, skipped = divmod(offset, CHUNK_BYTES)
        numbers = range(first, (offset + length - 1) // CHUNK_BYTES + 1)
        return b"".join(map(self._chunk, numbers))[skipped : skipped + length]


class Archive:
    def __init__(self, source: Source, budget: limits.Budget) -> None:
        version, directory_end, key, self._root = source.unpack("<4x4I", 0)
        if version != VERSION:
            message = OTHER_VERSIONS.get(version, UNKNOWN_VERSION)
            raise FormatError(message, {"version": hex(version)})
        source.require(directory_end, 0)
        self._source, self._key, self._budget = source, key & 255, budget
        self._plain = _Plain(source, self._key, 0, source.size)

    def members(self) -> dict[str, Source]:
        """Every file by its path. None is unpacked yet."""
        return dict(self._walk(self._root, (), set()))

    def _walk(
        self, folder: int, path: tuple[str, ...], visited: set[int]
    ) -> Iterator[tuple[str, Source]]:
        if folder in visited or folder < HEADER_BYTES:
            raise FormatError(BAD_DIRECTORY)
        if len(path) > limits.FOLDER_DEPTH:
            raise FormatError(limits.TOO_DEEP, {"limit": limits.FOLDER_DEPTH})
        visited.add(folder)
        for name, record, is_folder in self._entries(folder):
            if is_folder:
                yield from self._walk(record, (*path, name), visited)
            else:
                yield "/".join((*path, name)), self._file(record)

    def _entries(self, folder: int) -> list[tuple[str, int, bool]]:
        count, first = self._plain.unpack("<II", folder)
        if not count:
            return []
        self._plain.require(first, 9 * count)
        self._budget.entries.spend(count)
        latest = {}
        for name_at, record, flags in struct.iter_unpack(
            "<IIB", self._plain.read(first, 9 * count)
        ):
            name = self._name(name_at)
            latest[fold(name)] = (name, record, bool(flags & 1))
        return list(latest.values())

    def _name(self, offset: int) -> str:
        self._plain.require(offset, 1)
        data = self._plain.read(offset, min(NAME_BYTES, self._plain.size - offset))
        name, ended, _ = data.partition(b"\0")
        if not ended:
            raise FormatError(BAD_DIRECTORY)
        return game_text(name)

    def _file(self, record: int) -> Source:
        start, size, packing = self._plain.unpack("<IIB", record)
        if packing == STORED:
            return _Plain(self._source, self._key, start, size)
        return _Packed(self._plain, start, size, self._budget)
