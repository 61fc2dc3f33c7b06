"""From the files that someone sends to the maps in them."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import ExitStack
from typing import IO

from extratores.formats import features, game_map, limits, map_json, ota, tnt
from extratores.formats.errors import (
    FormatError,
    Notice,
    UnsupportedMapError,
    gettext_noop,
    reading,
)
from extratores.formats.features import Feature
from extratores.formats.imported import Imported
from extratores.formats.inventory import Entry, Inventory, Kind
from extratores.formats.source import FileSource
from extratores.formats.text import fold, label
from extratores.rules.relief import MapData

FEATURE_FILES_REPORTED = 20

NO_MAP = gettext_noop("There is no map in what was sent.")
NO_SETTINGS = gettext_noop(
    "%(file)s: not imported, since the .ota file of the same name is missing. Send both together."
)
NO_TERRAIN = gettext_noop(
    "%(file)s: not imported, since the .tnt file of the same name is missing. Send both together."
)
BAD_FEATURE_FILE = gettext_noop("%(file)s: this feature file cannot be read, and was skipped.")

# From the surest match to the loosest: side by side, in one archive, anywhere in the upload.
PAIRING_KEYS: tuple[Callable[[Entry], Hashable], ...] = (
    lambda entry: (entry.parent, *entry.folders, fold(entry.stem)),
    lambda entry: (entry.parent, fold(entry.stem)),
    lambda entry: label(entry.stem).casefold(),
)


def read_maps(files: Sequence[tuple[str, IO[bytes]]], features: Mapping[str, Feature]) -> Imported:
    """Read every map in the named, seekable files; `features` backs up their own definitions.

    Damage or a passed limit anywhere raises FormatError, as does finding no map.
    """
    budget = limits.Budget()
    sent = [Entry(name.replace("\\", "/"), FileSource(file)) for name, file in files]
    budget.uploaded.spend(sum(entry.source.size for entry in sent))
    with ExitStack() as cleanup:
        inventory = Inventory(budget, cleanup)
        for entry in sent:
            inventory.add(entry)
        found = inventory.found
        halves = max(len(found[Kind.TERRAIN]), len(found[Kind.SETTINGS]))
        budget.maps.spend(halves + len(found[Kind.JSON]))
        pairs, unpaired = _pair(found[Kind.TERRAIN], found[Kind.SETTINGS])
        warnings = unpaired + inventory.unused
        if not pairs and not found[Kind.JSON]:
            raise FormatError(*warnings[0]) if warnings else FormatError(NO_MAP)

        definitions = _Definitions(found[Kind.FEATURES] if pairs else [], features, budget)
        warnings += definitions.skipped[:FEATURE_FILES_REPORTED]
        maps = []
        unsupported = []
        for terrain, settings in pairs:
            try:
                data, notices = _read_pair(terrain, settings, definitions.for_map(terrain), budget)
            except UnsupportedMapError as error:
                unsupported.append(Notice(error.message, error.params))
                continue
            maps.append(data)
            warnings += notices
        maps += [_read_json(entry, budget) for entry in found[Kind.JSON]]
    if not maps:
        raise FormatError(*unsupported[0])
    return Imported(maps, unsupported + warnings)


def _pair(
    terrains: list[Entry], settings: list[Entry]
) -> tuple[list[tuple[Entry, Entry]], list[Notice]]:
    # An editor's backup, such as Map.bak, must not take the place of the file itself.
    terrains = sorted(terrains, key=lambda entry: entry.extension != "tnt")
    settings = sorted(settings, key=lambda entry: entry.extension != "ota")
    partners: dict[Entry, Entry] = {}
    for key in PAIRING_KEYS:
        waiting = defaultdict(list)
        for entry in reversed(settings):
            waiting[key(entry)].append(entry)
        for terrain in terrains:
            if terrain not in partners and (candidates := waiting.get(key(terrain))):
                partners[terrain] = candidates.pop()
        taken = set(partners.values())
        settings = [entry for entry in settings if entry not in taken]
    unpaired = [entry.notice(NO_SETTINGS) for entry in terrains if entry not in partners]
    unpaired += [entry.notice(NO_TERRAIN) for entry in settings]
    return [(entry, partners[entry]) for entry in terrains if entry in partners], unpaired


def _text(entry: Entry, budget: limits.Budget) -> bytes:
    with reading(entry.title):
        limits.check_bytes(entry.source.size, limits.TEXT_FILE_BYTES)
        budget.text.spend(entry.source.size)
        return entry.source.read(0, entry.source.size)


class _Definitions:
    """A map's own archive speaks first, then the rest of the upload, then the stock table."""

    def __init__(
        self, files: list[Entry], stock: Mapping[str, Feature], budget: limits.Budget
    ) -> None:
        self.skipped: list[Notice] = []
        self._own: dict[Entry | None, dict[str, Feature]] = defaultdict(dict)
        self._pooled: dict[str, Feature] = {}
        self._stock = dict(stock)
        for entry in files:
            data = _text(entry, budget)
            try:
                defined = features.read(data)
            except FormatError:
                self.skipped.append(entry.notice(BAD_FEATURE_FILE))
                continue
            with reading(entry.title):
                budget.definitions.spend(len(defined))
            for name, feature in defined.items():
                self._own[entry.parent].setdefault(name, feature)
                self._pooled.setdefault(name, feature)

    def for_map(self, terrain: Entry) -> Mapping[str, Feature]:
        return ChainMap(self._own[terrain.parent], self._pooled, self._stock)


def _read_pair(
    terrain_file: Entry, settings_file: Entry, known: Mapping[str, Feature], budget: limits.Budget
) -> tuple[MapData, list[Notice]]:
    with reading(settings_file.title):
        settings = ota.read(_text(settings_file, budget))
        # Asked here, so that a missing schema is blamed on this file.
        settings.default_schema()
    with reading(terrain_file.title):
        terrain = tnt.read(terrain_file.source, budget)
        if not terrain_file.in_archive:
            tnt.check_artwork(terrain_file.source)
        return game_map.build(label(terrain_file.stem) or "?", terrain, settings, known, budget)


def _read_json(entry: Entry, budget: limits.Budget) -> MapData:
    with reading(entry.title):
        limits.check_bytes(entry.source.size, limits.JSON_BYTES)
        data = map_json.load(entry.source.read(0, entry.source.size), entry.title)
        budget.cells.spend(data.width * data.height)
    return data
