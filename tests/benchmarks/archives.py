"""Seeded maps in the game's own archive format, and their upload."""

from math import sin
from random import Random
from urllib.request import Request
from uuid import uuid4

from tests.extratores.formats import writer

MAPS = "/api/v1/extratores/maps/"
# Sides and deposits. The second has ten times the cells of the first.
USUAL, TENFOLD = (512, 200), (1620, 2000)
_ORES = ["RockMetal", "RockMetal1", "RockMetal2", "RockMetal3"]
_TREES_PER_DEPOSIT = 10


def hilly_archive(side, deposits, starts=None):
    """Hills, lakes and trees. The ground is rough, so that its heights do not pack too well."""
    random = Random(side)
    plots = [(x, y) for y in range(16, side - 16, 4) for x in range(16, side - 16, 4)]
    names = random.choices(_ORES, k=deposits) + ["Tree1"] * (_TREES_PER_DEPOSIT * deposits)
    chosen = zip(names, random.sample(plots, len(names)), strict=True)
    waves = [25 * sin(at / 37) + 12 * sin(at / 13) for at in range(side)]
    terrain = writer.tnt(
        side,
        side,
        [(name, x, y) for name, (x, y) in chosen],
        ground=lambda x, y: int(90 + waves[x] + waves[y]) + random.getrandbits(2),
        sea_level=50,
    )
    settings = writer.ota(starts=starts or [(40, 40), (side - 40, side - 40)])
    return writer.archive({"maps/Hills.tnt": terrain, "maps/Hills.ota": settings})


def upload(site, headers, archive):
    boundary = uuid4().hex
    head = f'--{boundary}\r\nContent-Disposition: form-data; name="file"; filename="hills.ufo"'
    body = f"{head}\r\n\r\n".encode() + archive + f"\r\n--{boundary}--\r\n".encode()
    form = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    return site.send(Request(f"{site.url}{MAPS}import/", body, headers | form))
