"""A map's settings file: its variants (schemas), each with metal, starts and more features."""

import re
from itertools import count
from typing import NamedTuple

from extratores.formats import tdf
from extratores.formats.errors import FormatError, UnsupportedMapError, gettext_noop
from extratores.formats.text import fold

NETWORK_TYPES = ("network 1", "network 2", "network 3", "network 4")
MISSION_TYPES = ("medium", "easy", "hard")
BEGINNING = re.compile(r"\s*\[\s*globalheader\s*\]\s*\{", re.IGNORECASE)
START = re.compile(r"startpos([0-9]*)")

NO_HEADER = gettext_noop("%(file)s: the file has no [GlobalHeader] section.")
NO_SCHEMA = gettext_noop("%(file)s: the map has no multiplayer or mission schema.")


class StartPosition(NamedTuple):
    """In game units."""

    number: int
    x: int
    y: int


class AddedFeature(NamedTuple):
    """In cells."""

    name: str
    x: int
    y: int


class Schema(NamedTuple):
    type: str
    surface_metal: int
    starts: list[StartPosition]
    features: list[AddedFeature]


class Settings(NamedTuple):
    lava: bool
    schemas: list[Schema]

    def default_schema(self) -> Schema:
        """The multiplayer one for the most players, or else a mission."""
        network = [each for kind in NETWORK_TYPES for each in self.schemas if each.type == kind]
        if network:
            return max(network, key=lambda schema: len(schema.starts))
        for kind in MISSION_TYPES:
            for schema in self.schemas:
                if schema.type == kind:
                    return schema
        raise UnsupportedMapError(NO_SCHEMA)


def begins(head: bytes) -> bool:
    return BEGINNING.match(tdf.without_comments(head)) is not None


def read(data: bytes) -> Settings:
    header = tdf.parse(data).find("globalheader")
    if header is None:
        raise FormatError(NO_HEADER)
    first_of = {section.name: section for section in reversed(header.sections)}
    schemas: list[Schema] = []
    while section := first_of.get(f"schema {len(schemas)}"):
        kind = fold(section.fields.get("type", ""))
        metal = max(section.integer("surfacemetal"), 0) & 255
        schemas.append(Schema(kind, metal, _starts(section), _features(section)))
    return Settings(header.integer("lavaworld") != 0, schemas)


def _starts(schema: tdf.Section) -> list[StartPosition]:
    unnumbered = count(1)
    return [
        StartPosition(
            tdf.integer(match[1]) if match[1] else next(unnumbered),
            special.integer("xpos"),
            special.integer("zpos"),
        )
        for special in schema.inside("specials")
        if (match := START.match(fold(special.fields.get("specialwhat", ""))))
    ]


def _features(schema: tdf.Section) -> list[AddedFeature]:
    listed = (
        AddedFeature(
            entry.fields.get("featurename", ""),
            entry.integer("xpos", missing=-1),
            entry.integer("zpos", missing=-1),
        )
        for entry in schema.inside("features")
    )
    return [feature for feature in listed if feature.name and min(feature.x, feature.y) >= 0]
