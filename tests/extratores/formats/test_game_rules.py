"""The text syntax, the choice of schema, and what the game does with features and edges."""

import random

import pytest

from extratores.formats import ota, tdf
from extratores.rules.relief import Obstacle
from tests.extratores.formats import writer
from tests.extratores.formats.reading import read

DEFINITIONS = b"""
[ore] {footprintx=3; footprintz=2; metal=300; indestructible=1;}
[wreck] {footprintx=2; footprintz=2; metal=90; blocking=1; indestructible=2;}
[spire] {footprintx=1; footprintz=3; blocking=1; indestructible=1;}
[model] {footprintx=3; footprintz=3; metal=9; indestructible=1; object=;}
"""


def built(terrain, settings=None):
    return read({"a.tnt": terrain, "a.ota": settings or writer.ota(), "a.tdf": DEFINITIONS}).maps[0]


def picture(data):
    cells = "".join(".#PC"[cell] for cell in data.relief.obstacles)
    return [cells[at : at + data.width] for at in range(0, len(cells), data.width)]


def test_sloppy_text_reads_as_the_game_reads_it():
    root = tdf.parse(b"[ A ] // c\n{ K=1; k = [x]={/*;*/y} ;; z=10\nh=120; [B]{n=1;} [b]{n=2;}")
    assert root.find("a").fields == {"k": "[x]={ y}", "z": "10\nh=120"}
    assert root.find("a").find("b").integer("n") == 1


@pytest.mark.parametrize(
    ("schemas", "chosen"),
    [
        ([("Easy", 9), ("Network 1", 2), ("NETWORK 2", 4), ("Network 2", 4)], 2),
        ([("Hard", 1), ("Easy", 1), ("Medium", 1)], 2),
        ([("Hard", 1), ("Easy", 1)], 1),
    ],
)
def test_the_schema_for_the_most_players_is_taken_or_else_a_mission(schemas, chosen):
    text = "".join(
        f"[Schema {index}]{{Type={kind};SurfaceMetal={256 + index};"
        f"[specials]{{{'[s]{specialwhat=StartPos;}' * starts}}}}}"
        for index, (kind, starts) in enumerate(schemas)
    )
    schema = ota.read(f"[GlobalHeader]{{{text}}}".encode()).default_schema()
    assert schema.surface_metal == chosen
    assert [start.number for start in schema.starts] == [1, 2, 3, 4][: schemas[chosen][1]]


def test_a_deposit_is_lost_to_an_earlier_one_or_to_the_edge():
    features = [("RockMetal1", 1, 1), ("RockMetal3", 3, 3), ("RockMetal3", 6, 0)]
    assert built(writer.tnt(8, 8, features)).deposits == [(1, 1, 3, 3, 127)]


def test_a_schema_places_a_3d_feature_by_its_centre():
    added = [("model", 0, 0), ("model", 6, 6), ("ore", 0, 0), ("ore", 10**15, 1)]
    data = built(writer.tnt(8, 8), writer.ota(features=added))
    assert data.deposits == [(5, 5, 3, 3, 9), (0, 0, 3, 2, 44)]


def place_one_by_one(features, voids, side):
    sizes = {"ore": (3, 2), "wreck": (2, 2), "spire": (1, 3)}
    owners = dict.fromkeys(voids, ("void",))
    for feature in features:
        name, x, y = feature
        width, height = sizes[name]
        if x + width > side or y + height > side:
            continue
        cells = [(x + dx, y + dy) for dy in range(height) for dx in range(width)]
        for cell in cells:
            if (owner := owners.get(cell)) and owner[0] != "wreck":
                break
            owners = {at: other for at, other in owners.items() if other != owner}
        else:
            owners |= dict.fromkeys(cells, feature)
    return owners


def test_crowded_features_end_up_as_if_placed_one_by_one():
    chance = random.Random(4)
    for _ in range(100):
        spots = chance.sample([(x, y) for x in range(20) for y in range(12)], 40)
        features = [(chance.choice(["ore", "wreck", "spire"]), *spot) for spot in spots[4:]]
        early, late = sorted(features[:24], key=lambda each: each[::-1]), features[24:]
        data = built(writer.tnt(20, 20, early, spots[:4]), writer.ota(features=late))
        owners = place_one_by_one(early + late, spots[:4], 20)
        assert {each[:2] for each in data.deposits} == {
            owner[1:] for owner in owners.values() if owner[0] == "ore"
        }
        marks = {"void": "#", "spire": "P", "wreck": "C", "ore": "."}
        assert [row[:18] for row in picture(data)[:12]] == [
            "".join(marks[owners.get((x, y), ("ore",))[0]] for x in range(18)) for y in range(12)
        ]


def test_the_edges_turn_void_by_their_height_but_for_anchors():
    terrain = writer.tnt(6, 12, [("ore", 2, 5)], ground=lambda x, y: 64 if x == 0 else 0)
    north, south = ["#...##", "#...##", "....##", "....##"], ["######"] * 5 + ["....##"]
    assert picture(built(terrain)) == [*north, ".#####", ".#.###", *south]


@pytest.mark.parametrize(("lava", "voids"), [(False, []), (True, [2, 3])])
def test_lava_closes_every_cell_that_touches_it(lava, voids):
    terrain = writer.tnt(8, 20, ground=lambda x, y: 9 if (x, y) == (3, 5) else 10, sea_level=9)
    cells = built(terrain, writer.ota(lava=lava)).relief.obstacles
    for y in (4, 5):
        assert [x for x in range(6) if cells[8 * y + x] == Obstacle.VOID] == voids
