"""Looks through an upload, archives and zips included, for the files that make up maps."""

import re
from collections import defaultdict
from contextlib import ExitStack
from enum import Enum, auto
from typing import NamedTuple

from extratores.formats import hpi, limits, ota, tnt, zips
from extratores.formats.errors import FormatError, Notice, gettext_noop, reading
from extratores.formats.source import Source
from extratores.formats.text import fold, label
from site_config.lib.text import decode

HEAD_BYTES = 4096
JSON_BEGINNING = re.compile(r'\s*\{\s*"')
OTHER_ARCHIVE_MAGICS = (b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")

EMPTY = gettext_noop("%(file)s: the file is empty.")
NOT_A_MAP = gettext_noop(
    "%(file)s: not a map file, or a damaged one. "
    "Send a .ufo, .hpi, .ccx, .gp3, .zip or .json, or a .tnt with its .ota."
)
HOLDS_NO_MAP = gettext_noop("%(file)s: there is no map in this archive.")


class Kind(Enum):
    ARCHIVE = auto()
    ZIP = auto()
    TERRAIN = auto()
    SETTINGS = auto()
    FEATURES = auto()
    JSON = auto()


BINARY_EXTENSIONS = ("ufo", "hpi", "ccx", "gp3", "zip", "tnt")
ZIPPED_DOCUMENTS = ("docx", "xlsx", "pptx", "odt", "ods", "odp", "ora", "kra")
GAME_EXTENSIONS = {"tnt": Kind.TERRAIN, "ota": Kind.SETTINGS, "tdf": Kind.FEATURES}


class Entry(NamedTuple):
    path: str
    source: Source
    # The archive or zip that holds it directly; None for a file that was sent by itself.
    parent: "Entry | None" = None
    in_archive: bool = False

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def stem(self) -> str:
        return self.name.rpartition(".")[0] or self.name

    @property
    def extension(self) -> str:
        return fold(self.name.rpartition(".")[2])

    @property
    def folders(self) -> list[str]:
        return fold(self.path).split("/")[:-1]

    @property
    def title(self) -> str:
        return label(f"{self.name} ({self.parent.name})" if self.parent else self.name)

    def notice(self, message: str) -> Notice:
        return Notice(message, {"file": self.title})


def _kind(entry: Entry) -> Kind | None:
    """The content decides. Text with no telling start is taken at its extension's word."""
    head = entry.source.head(HEAD_BYTES)
    if head.startswith(hpi.MAGIC):
        return Kind.ARCHIVE
    if head.startswith(zips.MAGICS):
        return None if entry.extension in ZIPPED_DOCUMENTS else Kind.ZIP
    if head.startswith(tnt.MAGICS[0]) or (head.startswith(tnt.MAGICS) and entry.extension == "tnt"):
        return Kind.TERRAIN
    if ota.begins(head) or entry.extension == "ota":
        return Kind.SETTINGS
    if entry.extension == "tdf" and ("features" in entry.folders or not entry.folders):
        return Kind.FEATURES
    if entry.parent is None and entry.extension == "json":
        return Kind.JSON
    text = decode(head)
    if JSON_BEGINNING.match(text) and (entry.parent is None or '"surface_metal"' in text):
        return Kind.JSON
    if entry.extension in BINARY_EXTENSIONS:
        raise FormatError(NOT_A_MAP if head else EMPTY)
    return None


class Inventory:
    def __init__(self, budget: limits.Budget, cleanup: ExitStack) -> None:
        self._budget, self._cleanup = budget, cleanup
        self.found: dict[Kind, list[Entry]] = defaultdict(list)
        self.unused: list[Notice] = []

    def add(self, entry: Entry, depth: int = 0) -> None:
        if "__macosx" in entry.folders or entry.name.startswith("._"):
            return
        before = self._count()
        with reading(entry.title):
            kind = _kind(entry)
            if kind is Kind.ARCHIVE:
                self._add_archive(entry)
            elif kind is Kind.ZIP:
                self._add_zip(entry, depth + 1)
            elif kind:
                self.found[kind].append(entry)
        if self._count() > before:
            return
        if kind is Kind.ARCHIVE or (kind is Kind.ZIP and not depth):
            self.unused.append(entry.notice(HOLDS_NO_MAP))
        elif entry.source.head(4).startswith(OTHER_ARCHIVE_MAGICS):
            self.unused.append(entry.notice(zips.UNUSUAL_METHOD))
        elif not depth:
            self.unused.append(entry.notice(NOT_A_MAP if entry.source.size else EMPTY))

    def _count(self) -> int:
        return sum(map(len, self.found.values()))

    def _add_zip(self, entry: Entry, depth: int) -> None:
        if depth > limits.ZIP_DEPTH:
            raise FormatError(limits.TOO_DEEP, {"limit": limits.ZIP_DEPTH})
        for path, source in zips.members(entry.source, self._budget, self._cleanup).items():
            self.add(Entry(path, source, entry), depth)

    def _add_archive(self, entry: Entry) -> None:
        """Inside its own archives the game goes by names, and so nothing else is unpacked."""
        for path, source in hpi.Archive(entry.source, self._budget).members().items():
            member = Entry(path, source, entry, in_archive=True)
            kind = GAME_EXTENSIONS.get(member.extension)
            if kind and (kind is not Kind.FEATURES or member.folders[:1] == ["features"]):
                self.found[kind].append(member)
