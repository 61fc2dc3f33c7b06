"""Writes the game's files, so that tests need none of the real ones."""

import io
import struct
import zipfile
import zlib

STORED, LZ77, ZLIB = range(3)
NOTHING, VOID = 0xFFFF, 0xFFFC


def lz77(data):
    items, seen, at = [], {}, 0
    while at < len(data):
        start = seen.get(data[at : at + 2], -4096)
        seen[data[at : at + 2]] = at
        position, length = (start + 1) % 4096, 0
        if at - start < 4096 and position:
            most = min(17, len(data) - at)
            while length < most and data[start + length] == data[at + length]:
                length += 1
        if length < 2:
            items.append(data[at : at + 1])
        else:
            items.append(struct.pack("<H", position << 4 | length - 2))
        at += max(length, 1)
    items.append(b"\0\0")
    groups = [items[at : at + 8] for at in range(0, len(items), 8)]
    return b"".join(
        bytes([sum((len(item) - 1) << bit for bit, item in enumerate(group))]) + b"".join(group)
        for group in groups
    )


def chunk(data, method, scrambled=True):
    payload = {STORED: bytes, LZ77: lz77, ZLIB: zlib.compress}[method](data)
    if scrambled:
        payload = bytes(((byte ^ at) + at) & 255 for at, byte in enumerate(payload))
    sizes = len(payload), len(data), sum(payload)
    return struct.pack("<4s3B3I", b"SQSH", 2, method, scrambled, *sizes) + payload


def archive(files, packing=ZLIB, key=0, scrambled=True):
    """An archive of {path: bytes}."""
    tree = {}
    for path, data in files.items():
        *folders, name = path.split("/")
        folder = tree
        for part in folders:
            folder = folder.setdefault(part, {})
        folder[name] = data
    out, records = bytearray(20), []

    def append(data):
        out.extend(data)
        return len(out) - len(data)

    def add(folder):
        start = append(struct.pack("<II", len(folder), len(out) + 8) + bytes(9 * len(folder)))
        for number, (name, item) in enumerate(folder.items()):
            name_at = append(name.encode("cp1252") + b"\0")
            is_folder = isinstance(item, dict)
            record = add(item) if is_folder else append(bytes(9))
            if not is_folder:
                records.append((record, item))
            struct.pack_into("<IIB", out, start + 8 + 9 * number, name_at, record, is_folder)
        return start

    add(tree)
    struct.pack_into("<4s4I", out, 0, b"HAPI", 0x10000, len(out), key, 20)
    for record, data in records:
        struct.pack_into("<IIB", out, record, len(out), len(data), packing)
        if packing != STORED:
            pieces = [data[at : at + 65536] for at in range(0, len(data), 65536)]
            chunks = [chunk(piece, packing, scrambled) for piece in pieces]
            data = struct.pack(f"<{len(chunks)}I", *map(len, chunks)) + b"".join(chunks)
        append(data)
    if key not in (0, 255):
        rotated = (key << 2 | key >> 6) & 255
        out[20:] = bytes(byte ^ rotated ^ at & 255 for at, byte in enumerate(out[20:], 20))
    return bytes(out) + b"Copyright 1997 Cavedog Entertainment"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as bundle:
        for path, data in files.items():
            bundle.writestr(zipfile.ZipInfo(path), data, method)
    return out.getvalue()


def tnt(width, height, features=(), voids=(), ground=lambda x, y: 0, sea_level=0, tiles=1):
    """`features` are (name, x, y), and `voids` are (x, y)."""
    names = list(dict.fromkeys(name for name, _, _ in features))
    codes = {(x, y): names.index(name) for name, x, y in features} | dict.fromkeys(voids, VOID)
    tile_map = bytes(width * height // 2)
    cells = b"".join(
        struct.pack("<BHx", ground(x, y), codes.get((x, y), NOTHING))
        for y in range(height)
        for x in range(width)
    )
    table = b"".join(struct.pack("<4x128s", name.encode("cp1252")) for name in names)
    cells_at = 64 + len(tile_map)
    tiles_at = cells_at + len(cells)
    names_at = tiles_at + 1024 * tiles
    header = struct.pack(
        "<12I16x",
        *(0x2000, width, height, 64, cells_at, tiles_at, tiles),
        *(len(names), names_at, sea_level, names_at + len(table), 1),
    )
    minimap = struct.pack("<II", 4, 4) + bytes(16)
    return header + tile_map + cells + bytes(1024 * tiles) + table + minimap


def ota(surface_metal=3, starts=(), features=(), lava=False):
    """`starts` are (x, y) and `features` are (name, x, y), all in cells."""
    specials = "".join(
        f"[special{number}] {{specialwhat=StartPos{number}; XPos={16 * x}; ZPos={16 * y};}}\r\n"
        for number, (x, y) in enumerate(starts, 1)
    )
    added = "".join(
        f"[feature] {{Featurename={name}; XPos={x}; ZPos={y};}}\r\n" for name, x, y in features
    )
    return (
        f"[GlobalHeader]\r\n{{\r\nlavaworld={lava:d};\r\n[Schema 0]\r\n{{\r\nType=Network 1;\r\n"
        f"SurfaceMetal={surface_metal};\r\n[specials] {{{specials}}}\r\n[features] {{{added}}}}}}}"
    ).encode("cp1252")


def sample_files(name="Two Shores", extra_features=()):
    """64×64 cells of surface metal 3, with the sea level at 40.

    From the west: deep water (height 10) where x < 16, a plain (50), and from x = 48 a plateau
    (120) behind a cliff. The 3×3 deposits are 127 at (6, 20), under water; 127 at (24, 12);
    223 at (36, 40); and 112, the archive's own, at (54, 24). Starts: (22, 10) and (40, 44).
    """
    features = [("RockMetal1", 6, 20), ("RockMetal1", 24, 12), ("RockMetal3", 36, 40)]
    return {
        f"maps/{name}.tnt": tnt(
            64,
            64,
            [*features, ("OwnOre", 54, 24), *extra_features],
            ground=lambda x, y: 10 if x < 16 else 50 if x < 48 else 120,
            sea_level=40,
        ),
        f"maps/{name}.ota": ota(3, [(22, 10), (40, 44)]),
        "features/own/ore.tdf": b"[OwnOre] {footprintx=3;footprintz=3;metal=112;indestructible=1;}",
    }


def sample_archive(name="Two Shores", packing=ZLIB, key=0, extra_features=()):
    """The map of `sample_files`."""
    return archive(sample_files(name, extra_features), packing, key)
