import json
import pickle
import random

import pytest

from extratores.formats import hpi, map_json
from extratores.formats.errors import FormatError
from tests.extratores.formats import writer
from tests.extratores.formats.reading import members, read, refusal
from tests.extratores.formats.writer import archive, ota, sample_archive, tnt, zipped

TNT, OTA, TDF = writer.sample_files().values()
SAMPLE = read({"a.ufo": sample_archive()}).maps[0]


def ore(metal):
    return b"[rockmetal1]{footprintx=3;footprintz=3;indestructible=1;metal=%d;}" % metal


@pytest.mark.parametrize("key", [0, 0x7D, 255])
@pytest.mark.parametrize("packing", [writer.STORED, writer.LZ77, writer.ZLIB])
def test_every_storage_mode_gives_the_same_map(packing, key):
    [data], warnings = read({"a.ufo": sample_archive(packing=packing, key=key)})
    assert (data.name, data.width, data.height, data.surface_metal) == ("Two Shores", 64, 64, 3)
    assert data.deposits == [
        (24, 12, 3, 3, 127),
        (6, 20, 3, 3, 127),
        (54, 24, 3, 3, 112),
        (36, 40, 3, 3, 223),
    ]
    assert data.starts == [(1, 22, 10), (2, 40, 44)]
    assert data.relief.sea_level == 40
    assert data.relief.heights == bytes([10] * 16 + [50] * 32 + [120] * 16) * 64
    assert warnings == []


@pytest.mark.parametrize(("packing", "scrambled"), [(writer.LZ77, True), (writer.ZLIB, False)])
def test_files_of_several_chunks_or_none_come_back_whole(packing, scrambled):
    files = {"a/long": bytes(random.Random(1).choices(range(40), k=140_000)), "empty": b""}
    assert members(archive(files, packing, 0xBF, scrambled)) == files


@pytest.mark.parametrize(
    "sent",
    [
        {"download": sample_archive()},
        {"Two Shores.TNT": TNT, "two shores.Ota": OTA, "ore.tdf": TDF},
        {"Two Shores.bin": TNT, "Two Shores.txt": OTA, "ore.tdf": TDF},
        {"a.zip": zipped({"b.zip": zipped({"Pack/A.GP3": sample_archive()})})},
        {
            "a.zip": zipped(
                {
                    "Pack/": b"",
                    "Pack\\MAPS\\Two Shores.tnt": TNT,
                    "Pack/TWO SHORES.OTA": b"\xef\xbb\xbf" + OTA + b"}\0junk",
                    "Pack/Features/ore.TDF": TDF,
                    "__MACOSX/Pack/._Two Shores.tnt": b"\0\5\x16\7",
                    "readme.txt": b"Edit [GlobalHeader] { to taste",
                    "readme.rtf": b"{\\rtf1}",
                    "about.json": b'{"author": "unknown"}',
                }
            )
        },
        {"a.zip": zipped({"b.zip": zipped({"a.ufo": sample_archive(), "a.docx": zipped({})})})},
        {"a.zip": zipped({"a.json": json.dumps(map_json.dump(SAMPLE))})},
    ],
)
def test_a_map_is_the_same_however_it_is_wrapped(sent):
    assert read(sent) == ([SAMPLE], [])


def test_artwork_and_other_members_stay_packed(monkeypatch):
    unpack, lengths = hpi.unpack_chunk, []
    monkeypatch.setattr(hpi, "unpack_chunk", lambda *args: lengths.append(args[1]) or unpack(*args))
    terrain = tnt(8, 8, [("RockMetal1", 1, 1)], tiles=2000)
    read({"a.ufo": archive({"maps/a.tnt": terrain, "maps/a.ota": OTA, "a.gaf": bytes(10**6)})})
    assert sum(lengths) < 4 * 65536


def test_own_features_come_before_a_pack_and_a_pack_before_the_stock():
    files = {"maps/a.tnt": tnt(8, 8, [("RockMetal1", 1, 1)]), "maps/a.ota": ota()}
    own = {"features/1.tdf": ore(10) + ore(11), "features/2.tdf": ore(12)}
    pack = archive({"features/x.tdf": ore(20)})
    maps, _ = read({"pack.ufo": pack, "a.ufo": archive(files | own), "b.ufo": archive(files)})
    assert [data.deposits[0].metal for data in maps] == [10, 20]


def test_whatever_is_left_out_is_named_in_a_warning():
    files = {
        "maps/a.tnt": tnt(8, 8, [("Odd Ore", 1, 1)]),
        "maps/a.ota": ota(starts=[(1, 1), (8, 1)], features=[("ODD ORE", 1, 1), ("Vent", 2, 2)]),
        "maps/lonely.tnt": TNT,
        "features/bad.tdf": b"[a] nonsense",
    }
    maps, warnings = read({"a.ufo": archive(files), "photo.png": b"\x89PNG"})
    assert [data.starts for data in maps] == [[(1, 1, 1)]]
    assert [dict(notice.params) for notice in warnings] == [
        {"file": "lonely.tnt (a.ufo)"},
        {"file": "photo.png"},
        {"file": "bad.tdf (a.ufo)"},
        {"map": "a", "names": "Odd Ore, Vent"},
        {"map": "a", "names": "2"},
    ]


def test_one_damaged_map_refuses_the_upload_and_is_named():
    files = writer.sample_files() | {"maps/b.tnt": TNT[:500], "maps/b.ota": OTA}
    assert refusal({"a.ufo": archive(files)}).startswith("b.tnt (a.ufo): the file is cut off")


def test_an_error_survives_the_way_back_from_a_child_process():
    with pytest.raises(FormatError) as caught:
        read({"a.ufo": b""})
    assert str(pickle.loads(pickle.dumps(caught.value))) == "a.ufo: the file is empty."


@pytest.mark.parametrize(
    ("terrain", "settings", "cause"),
    [
        (TNT, b"[GlobalHeader]{}", "b.ota (a.ufo): the map has no multiplayer or mission schema."),
        (b"\x20\x10" + TNT[2:], OTA, "b.tnt (a.ufo): unknown version of the format (0x1020)."),
    ],
    ids=["no schema", "pre-release"],
)
def test_a_whole_but_unplayable_map_does_not_cost_its_siblings(terrain, settings, cause):
    unplayable = {"maps/b.tnt": terrain, "maps/b.ota": settings}
    maps, warnings = read({"a.ufo": archive(unplayable | writer.sample_files())})
    assert (maps, list(map(str, warnings))) == ([SAMPLE], [cause])
    assert refusal({"a.ufo": archive(unplayable)}) == cause


@pytest.mark.parametrize("backup", [ota(99), tnt(8, 8)], ids=["settings", "terrain"])
def test_an_editors_backup_does_not_replace_the_map(backup):
    files = {"maps/Two Shores.bak": backup} | writer.sample_files()
    assert read({"a.zip": zipped(files)}).maps == [SAMPLE]
