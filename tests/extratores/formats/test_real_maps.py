"""Real files and published byte vectors, which the project does not carry."""

import csv
import hashlib
import io
import json
import re
from collections import Counter

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from extratores.formats import hpi, lz77, ota, tnt
from extratores.formats.limits import Budget
from extratores.formats.source import FileSource
from extratores.rules.grids import allowed
from extratores.rules.relief import SiteLimits
from tests.extratores.formats.reading import STOCK, members, read

# Size, least depth, greatest depth, greatest slope.
UNITS = {"ARMMEX": (3, -255, 0, 10), "ARMMOHO": (5, -255, 0, 10), "ARMUWMEX": (3, 19, 255, 24)}


@pytest.fixture
def real(reference_data):
    return reference_data / "extratores" / "real"


@pytest.fixture
def expected(real):
    return json.loads((real / "expected.json").read_text())


def windows(grid, size, combine):
    rows = combine(sliding_window_view(grid, size, axis=0), axis=-1)
    return combine(sliding_window_view(rows, size, axis=1), axis=-1)


def sites(relief, metal, size, least_depth, greatest_depth, slope):
    legal = allowed(relief, size, SiteLimits(least_depth, greatest_depth, slope))
    sums = windows(metal + 1, size, np.sum)[legal]
    return {"legal_sites": len(sums), "best_sum": max(sums.tolist(), default=None)}


def test_a_real_archive_unpacks_to_the_byte(real, expected):
    found = members((real / expected["archive"]["file"]).read_bytes())
    assert {path: hashlib.sha256(data).hexdigest() for path, data in found.items()} == {
        member["path"]: member["sha256"] for member in expected["archive"]["members"]
    }


def test_real_maps_have_the_known_metal_starts_and_building_sites(real, expected):
    maps, warnings = read({"maps.hpi": (real / expected["archive"]["file"]).read_bytes()})
    unknown = {notice.params["map"]: notice.params["names"] for notice in warnings}
    for data, want in zip(maps, expected["maps"], strict=True):
        metal = np.full((data.height, data.width), data.surface_metal)
        for x, y, width, height, value in data.deposits:
            metal[y : y + height, x : x + width] = value
        got = {key: getattr(data, key) for key in ("name", "width", "height", "surface_metal")}
        got |= {"deposits": len(data.deposits), "metal_sum": metal.sum()}
        got["sea_level"] = data.relief.sea_level
        got["with_terrain"] = {unit: sites(data.relief, metal, *UNITS[unit]) for unit in UNITS}
        for size in (3, 5):
            sums = windows(metal + 1, size, np.sum)
            got[f"best{size}"] = sums.max()
            got[f"best{size}_at"] = list(divmod(sums.argmax(), sums.shape[1]))[::-1]
        assert got == {key: want[key] for key in got}
        assert unknown.get(data.name, "") == ", ".join(want["unknown_features"])
        assert data.starts == [
            (start["number"], start["x"] // 16, start["z"] // 16)
            for start in want["start_positions"]
        ]


def test_real_maps_have_the_known_deposits_of_each_name(real, expected):
    files = members((real / expected["archive"]["file"]).read_bytes())
    for want in expected["maps"]:
        pair = {path: files[path] for path in files if path.startswith(f"maps/{want['name']}.")}
        [data], _ = read(pair)
        terrain = tnt.read(FileSource(io.BytesIO(pair[f"maps/{want['name']}.tnt"])), Budget())
        names = Counter(terrain.names[terrain.codes[y, x]] for x, y, *_ in data.deposits)
        assert names == want["deposits_by_name"]


def test_real_settings_give_the_known_schema(real, expected):
    for want in expected["ota"]:
        content = (real / want["file"]).read_bytes()
        settings = ota.read(content)
        chosen = settings.default_schema()
        got = {
            "file": want["file"],
            "schema": [schema is chosen for schema in settings.schemas].index(True),
            "schema_type": chosen.type.title(),
            "surface_metal": chosen.surface_metal,
            "start_position_count": len(chosen.starts),
            "schema_feature_count": len(chosen.features),
            "surface_metal_of_each_schema": [each.surface_metal for each in settings.schemas],
        }
        assert got == {key: want[key] for key in got}
        assert ota.begins(content[:4096])


def test_the_stock_table_agrees_with_the_games_features(real):
    rows = csv.reader((real.parent / "stock_features.csv").read_text().splitlines()[1:])
    facts = {name.lower(): list(map(int, numbers)) for name, *numbers in rows}
    assert {
        name: (width, height, metal * deposit, fixed, blocking, is_3d)
        for name, (width, height, metal, deposit, blocking, fixed, is_3d) in facts.items()
    } == STOCK


def test_the_published_byte_vectors(real):
    text = (real.parent / "map-formats.md").read_text()
    masks = re.findall(r"\| (\w\w) \| \w\w \| (\d+) \(decimal\) \| `(.*)` \| `(.*)` \|", text)
    assert len(masks) == 3
    for key, offset, plain, stored in masks:
        assert hpi.unmask(bytes.fromhex(stored), int(offset), int(key, 16)) == bytes.fromhex(plain)
    streams = re.findall(r"^\| `([0-9A-F ]+)` \|", text, re.MULTILINE)
    outputs = [b"ABCABCABC", b"A" * 18, b"1234567812", b"AB\0\0AB"]
    for stream, output in zip(streams, outputs, strict=True):
        assert lz77.unpack(bytes.fromhex(stream), len(output)) == output
    chunks, archive = re.findall(r"```\n([0-9A-F \n]+)```", text)
    unpacked = [hpi.unpack_chunk(bytes.fromhex(line), 9) for line in chunks.splitlines()]
    assert unpacked == [b"ABCABCABC"] * 2
    assert members(bytes.fromhex(archive)) == {"maps/a.txt": b"ABCABCABC"}
