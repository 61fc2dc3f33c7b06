import json
import multiprocessing
import random
import resource
import struct
import zipfile
import zlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from extratores.formats import deposits_csv, hpi, limits, map_json, tdf
from extratores.formats.errors import FormatError
from tests.extratores.formats import writer
from tests.extratores.formats.reading import read, refusal
from tests.extratores.formats.writer import archive, ota, sample_archive, tnt, zipped

TNT, OTA, TDF = writer.sample_files().values()
UFO = sample_archive()
SMALL = {
    "maps/a.tnt": tnt(8, 8, [("OwnOre", 1, 1), ("RockMetal1", 2, 2)], tiles=0),
    "maps/a.ota": ota(3, [(1, 1)], [("RockMetal2", 4, 4)]),
    "features/a.tdf": TDF,
}


def patched(data, offset, *numbers):
    words = struct.pack(f"<{len(numbers)}I", *numbers)
    return data[:offset] + words + data[offset + len(words) :]


def with_password(bundle):
    flags = bundle.index(b"PK\1\2") + 8
    return bundle[:flags] + b"\1" + bundle[flags + 1 :]


def with_terrain(terrain):
    return {"a.tnt": terrain, "a.ota": OTA}


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({}, "no map"),
        ({"a.ufo": b"<html>"}, "a.ufo: not a map file"),
        ({"a.rar": b"Rar!\x1a"}, "Unpack it"),
        ({"a.ufo": archive({"units/a.fbi": b"x"})}, "no map in this archive"),
        ({"a.ufo": UFO[:-60]}, "cut off"),
        ({"a.ufo": UFO[:-40] + bytes(40)}, "checksum"),
        ({"a.ufo": patched(UFO, 4, 0x20000)}, "Kingdoms"),
        ({"a.sav": b"HAPIBANK" + bytes(20)}, "saved game"),
        ({"a.ufo": patched(UFO, 32, 20)}, "list of files is damaged"),
        ({"a.ufo": patched(UFO, 20, 2**32 - 1)}, "cut off"),
        ({"a.ufo": patched(UFO, 20, 50_001) + bytes(500_000)}, "more than 50000 files"),
        ({"a.ufo": archive({"a/" * 17 + "b": b""})}, "more than 16 deep"),
        ({"a.zip": zipped({"b": zipped({"c": zipped({"d": UFO})})})}, "more than 2 deep"),
        ({"a.zip": zipped({"a.ufo": UFO})[:-30]}, "zip file is cut off"),
        ({"a.zip": zipped({"a.ufo": UFO}, zipfile.ZIP_BZIP2)}, "kind of compression"),
        ({"a.zip": with_password(zipped({"a.ufo": UFO}))}, "has a password"),
        ({"a.json": b"<html>"}, "invalid at line 1"),
        ({"a.tnt": TNT, "a.ota": b"[Other]{}"}, "no [GlobalHeader] section"),
        ({"a.tnt": TNT, "a.ota": b"[GlobalHeader]{[Schema 0]{Type=Easy;"}, "text is cut off"),
        ({"a.ufo": archive({"a" * 300: b""})}, "list of files is damaged"),
        ({"a.tnt": TNT}, ".ota file of the same name is missing"),
        ({"a.ota": OTA}, ".tnt file of the same name is missing"),
        (with_terrain(TNT[:-1]), "cut off"),
        (with_terrain(patched(TNT, 0, 0x1020)), "(0x1020)"),
        (with_terrain(patched(TNT, 4, 2050, 64)), "2050×64 cells"),
        ({"a.tnt": TNT, "a.ota": OTA[:-25]}, "a.ota: the text is cut off"),
        ({"a.tnt": TNT, "a.ota": b"[GlobalHeader]{}"}, "no multiplayer or mission schema"),
        ({"a.tnt": TNT, "a.ota": b"[a]{" * 17}, "more than 16 deep"),
        ({"a.tnt": TNT, "a.ota": OTA.ljust(4 * limits.MB + 1)}, "larger than 4 MB"),
        (
            {f"{n}.{kind}": SMALL[f"maps/a.{kind}"] for n in range(101) for kind in ("tnt", "ota")},
            "more than 100 maps",
        ),
    ],
)
def test_a_refusal_names_the_cause(sent, cause):
    assert cause in refusal(sent)


def test_a_zip_member_is_refused_by_its_declared_size():
    bundle = zipped({"a.ufo": UFO.ljust(10_000)})
    bomb = patched(bundle, bundle.index(b"PK\1\2") + 24, 2**31)
    assert "unpacks to more than 1024 MB" in refusal({"a.zip": bomb})


def test_a_zip_member_shorter_than_it_declares_is_damaged():
    bundle = zipped({"a.ufo": UFO})
    longer = patched(bundle, bundle.index(b"PK\1\2") + 24, len(UFO) + 1)
    assert "zip file is cut off or damaged" in refusal({"a.zip": longer})


@pytest.mark.parametrize(
    ("limit", "sent", "cause"),
    [
        ("SECTIONS", with_terrain(TNT), "more than 2 sections"),
        ("ZIP_DIRECTORY_BYTES", {"a.zip": zipped({"a.ufo": UFO})}, "more than 50000 files"),
    ],
)
def test_a_limit_on_parsing_is_named(limit, sent, cause, monkeypatch):
    monkeypatch.setattr(limits, limit, 2)
    assert cause in refusal(sent)


@pytest.mark.parametrize(
    ("method", "payload"),
    [
        pytest.param(writer.LZ77, writer.lz77(b"ore"), id="ends early"),
        pytest.param(writer.LZ77, writer.lz77(b"far too much metal"), id="runs on"),
        pytest.param(writer.LZ77, writer.lz77(b"metal")[:-2], id="no end mark"),
        pytest.param(writer.ZLIB, zlib.compress(b"ore"), id="zlib ends early"),
        pytest.param(writer.ZLIB, b"metal", id="not zlib"),
        pytest.param(writer.STORED, b"ore", id="stored ends early"),
        pytest.param(writer.STORED, b"metals", id="stored runs on"),
        pytest.param(9, b"metal", id="unknown method"),
    ],
)
def test_a_chunk_with_a_right_checksum_must_still_unpack_to_its_length(method, payload):
    header = struct.pack("<4s3B3I", b"SQSH", 2, method, 0, len(payload), 5, sum(payload))
    with pytest.raises(FormatError, match="cannot be unpacked"):
        hpi.unpack_chunk(header + payload, 5)


@pytest.mark.parametrize("scrambled", [False, True])
def test_a_chunk_of_method_0_is_stored_data(scrambled):
    assert hpi.unpack_chunk(writer.chunk(b"metal", writer.STORED, scrambled), 5) == b"metal"


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_a_comment_ends_with_its_line(line_end):
    text = line_end.join([b"// Ores", b"[Ore] {", b"metal=9; // rich", b"footprintx=3;", b"}"])

    assert tdf.parse(text).sections == [tdf.Section("ore", {"metal": "9", "footprintx": "3"})]


def test_a_chunk_of_another_length_than_its_place_is_refused():
    with pytest.raises(FormatError, match="cannot be unpacked"):
        hpi.unpack_chunk(writer.chunk(b"metal", writer.ZLIB), 6)


def test_an_empty_folder_in_an_archive_is_passed_over():
    assert len(read({"a.ufo": archive(SMALL | {"sounds": {}})}).maps) == 1


def test_the_largest_map_with_the_most_deposits_is_read_and_one_more_is_not():
    cells = bytearray(b"\0\xff\xff\0" * 2048**2)
    header = struct.pack("<16I", 0x2000, 2048, 2048, 0, 196, 0, 0, 1, 64, *[0] * 7)
    header += struct.pack("<4x128s", b"RockMetal1")
    for number in range(20_000):
        at = 4 * (number // 200 * 4 * 2048 + number % 200 * 4)
        cells[at + 1 : at + 3] = b"\0\0"
    assert len(read(with_terrain(header + cells)).maps[0].deposits) == 20_000
    one_more = ota(features=[("RockMetal1", 2000, 2000)])
    assert "more than 20000 deposits" in refusal({"a.tnt": header + cells, "a.ota": one_more})


def spoil(data, chance):
    at = chance.randrange(len(data))
    return chance.choice(
        [
            data[:at],
            data[:at] + data[at + chance.randint(1, 9) :],
            data[:at] + chance.randbytes(1) + data[at + 1 :],
            data[:at] + chance.randbytes(1) + data[at + 1 :],
            patched(data, at, chance.choice([0, 20, 2048, 65536, 2**31, 2**32 - 1, len(data)])),
        ]
    )


def outcomes_under_a_cap(rounds):
    """Runs in a child process, where more memory or time than allowed is fatal."""
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + 128 * limits.MB,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    [data] = read(SMALL).maps
    wholes = [archive(SMALL, packing, key) for packing in range(3) for key in (0, 0xBF)]
    wholes += [zipped(SMALL), zipped({"a.ufo": wholes[0]}, zipfile.ZIP_STORED)]
    wholes.append(json.dumps(map_json.dump(data)).encode())
    table = deposits_csv.write(data.deposits).encode()
    chance, outcomes = random.Random(2), set()

    def spoil_a_member():
        path = chance.choice(list(SMALL))
        return archive(SMALL | {path: spoil(SMALL[path], chance)})

    def spoil_a_chunk():
        payload = spoil(writer.lz77(TDF * 3), chance)
        sizes = struct.pack("<3I", len(payload), len(TDF) * 3, sum(payload))
        return hpi.unpack_chunk(b"SQSH\2\1\0" + sizes + payload, len(TDF) * 3)

    attempts = [lambda whole=whole: read({"a": spoil(whole, chance)}) for whole in wholes]
    attempts += [lambda: read({"a": spoil_a_member()}), spoil_a_chunk]
    attempts.append(lambda: deposits_csv.read(spoil(table, chance)))
    for attempt in attempts * rounds:
        try:
            attempt()
            outcomes.add("read")
        except FormatError as error:
            outcomes.add(str(error).rpartition(": ")[2])
    return outcomes


@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="the memory cap needs Linux")
def test_cut_and_altered_files_give_a_result_or_our_own_error():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        outcomes = pool.submit(outcomes_under_a_cap, 150).result()
    assert {"read", "a checksum does not match.", "it points past its own end."} < outcomes
