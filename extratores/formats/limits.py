"""How much one upload may ask of the readers. docs/limits.md lists these."""

from extratores import bounds
from extratores.formats.errors import FormatError, gettext_noop

MB = 1024 * 1024
UPLOAD_BYTES = 256 * MB
UNPACKED_BYTES = 1024 * MB
ENTRIES = 50_000
FOLDER_DEPTH = 16
ZIP_DEPTH = 2
ZIP_DIRECTORY_BYTES = 8 * MB
MAPS = 100
CELLS = 8 * bounds.MAP_SIDE**2
FEATURES = 2_000_000
DEFINITIONS = 100_000
CONTESTED_CELLS = 4_000_000
TEXT_FILE_BYTES = 4 * MB
TEXT_BYTES = 32 * MB
SECTIONS = 200_000
SECTION_DEPTH = 16
JSON_BYTES = 16 * MB
START_NUMBER = 99

TOO_LARGE = gettext_noop("%(file)s: the file is larger than %(limit)d MB.")
UPLOAD_TOO_LARGE = gettext_noop("The files add up to more than %(limit)d MB.")
UNPACKS_TOO_LARGE = gettext_noop("%(file)s: the upload unpacks to more than %(limit)d MB.")
TOO_MANY_ENTRIES = gettext_noop("%(file)s: the upload holds more than %(limit)d files and folders.")
TOO_DEEP = gettext_noop("%(file)s: the contents are nested more than %(limit)d deep.")
TOO_MANY_MAPS = gettext_noop("The upload holds more than %(limit)d maps. Send fewer at a time.")
TOO_MANY_CELLS = gettext_noop(
    "%(file)s: the maps add up to more than %(limit)d cells. Send fewer at a time."
)
TOO_MANY_FEATURES = gettext_noop("%(file)s: the upload places more than %(limit)d features.")
TOO_MANY_DEFINITIONS = gettext_noop("%(file)s: the upload defines more than %(limit)d features.")
TOO_MUCH_OVERLAP = gettext_noop("%(file)s: overlapping features cover more than %(limit)d cells.")
TOO_MUCH_TEXT = gettext_noop("%(file)s: the .ota and .tdf files add up to more than %(limit)d MB.")
TOO_MANY_DEPOSITS = gettext_noop("%(file)s: the map has more than %(limit)d deposits.")
BAD_SIZE = gettext_noop(
    "%(file)s: the map is %(width)d×%(height)d cells; each side must be from 1 to %(limit)d."
)


class Allowance:
    """A quantity that is spent before the work that it stands for is done."""

    def __init__(self, limit: int, message: str, unit: int = 1) -> None:
        self.left = limit
        self._message = message
        self._stated = limit // unit

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise FormatError(self._message, {"limit": self._stated})


class Budget:
    """Shared by all the files of an upload, so that many small ones cost no more than a big one."""

    def __init__(self) -> None:
        self.uploaded = Allowance(UPLOAD_BYTES, UPLOAD_TOO_LARGE, MB)
        self.unpacked = Allowance(UNPACKED_BYTES, UNPACKS_TOO_LARGE, MB)
        self.text = Allowance(TEXT_BYTES, TOO_MUCH_TEXT, MB)
        self.entries = Allowance(ENTRIES, TOO_MANY_ENTRIES)
        self.maps = Allowance(MAPS, TOO_MANY_MAPS)
        self.cells = Allowance(CELLS, TOO_MANY_CELLS)
        self.features = Allowance(FEATURES, TOO_MANY_FEATURES)
        self.definitions = Allowance(DEFINITIONS, TOO_MANY_DEFINITIONS)
        self.contested = Allowance(CONTESTED_CELLS, TOO_MUCH_OVERLAP)


def check_bytes(size: int, limit: int) -> None:
    if size > limit:
        raise FormatError(TOO_LARGE, {"limit": limit // MB})


def check_sides(width: int, height: int) -> None:
    if not (1 <= width <= bounds.MAP_SIDE and 1 <= height <= bounds.MAP_SIDE):
        raise FormatError(BAD_SIZE, {"width": width, "height": height, "limit": bounds.MAP_SIDE})


def check_deposits(count: int) -> None:
    if count > bounds.DEPOSITS:
        raise FormatError(TOO_MANY_DEPOSITS, {"limit": bounds.DEPOSITS})
