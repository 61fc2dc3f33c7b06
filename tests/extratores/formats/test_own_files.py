"""The map's JSON and the deposits' CSV."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from extratores.formats import deposits_csv, map_json
from extratores.formats.errors import FormatError
from extratores.rules.relief import MapData, Relief, Start
from extratores.rules.terrain import Patch

DEPOSITS = [Patch(1024, 2, 3, 4, 112), Patch(0, 5, 1, 1, 0)]
CLEAN = "x,y,width,height,metal\r\n1024,2,3,4,112\r\n0,5,1,1,0\r\n"
RELIEF = Relief(2, 2, 9, bytes([1, 2, 3, 4]), bytes([0, 1, 2, 3]))
MAP = MapData("Ilhéu", 2, 2, 3, [Patch(1, 0, 1, 2, 200)], [Start(1, 0, 1)], RELIEF)
DOCUMENT = map_json.dump(MAP)


def test_deposits_are_written_as_a_plain_table():
    assert deposits_csv.write(DEPOSITS) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("1024", "1.024E+03").replace("112", "1.1200E+02"),
        CLEAN.replace("\n0,", "\n# page 2\nx,y,width,height,metal\n0,"),
        CLEAN.replace(",", "\t").replace("\n", ""),
        "sep=;\nMapa, versão 2;;\n;;\nX;Y;Largura;ALTURA;Metal;\n1.024;2;3,0;4;112;\n\n0;5;1;1;0",
        'Note, Metal ,x,Y,Width (cells),height\n"a,\nb",112.00,"1,024",2,3,4\n,,\n,0,0,5,1,1\n',
    ],
)
def test_a_spreadsheets_way_of_saving_changes_nothing(text, encoding):
    assert deposits_csv.read(text.encode(encoding)) == DEPOSITS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Missing: x, y, width, height, metal"),
        ("x,y,width,height,metal\n,,,,\n", "a header but no deposits"),
        ("x;y;largura;metal\n1;2;3;4", "Missing: height."),
        ("x,y,z,width,height,metal", "more than one column stands for “y”"),
        (CLEAN + "1.000,1,1,1,1", "Line 4: “1.000” in x could be 1 or 1000"),
        (CLEAN + "1,1,1,1,256", "Line 4: metal must be a whole number from 0 to 255, not “256”"),
        (CLEAN + "1,1,1.5,1,1", "width must be a whole number"),
        (CLEAN + "1.02E+03,1,1,1,1", "x must be a whole number"),
        (CLEAN + "1,1,1", "height must be a whole number"),
        (CLEAN + "1,1,1,1,1,5", "Line 4 has more cells"),
        pytest.param(CLEAN + "1,1,1,1,1\n" * 19_999, "more than 20000 deposits", id="long"),
        pytest.param(CLEAN + '"' + "1,1\n" * 40_000, "quotation mark is not closed", id="quote"),
        ("PK\3\4", "Save it as CSV"),
    ],
)
def test_an_unclear_table_is_refused_with_the_cause(text, cause):
    with pytest.raises(FormatError) as caught:
        deposits_csv.read(text.encode())
    assert cause in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_a_map_comes_back_from_its_json(encoding):
    assert map_json.load(json.dumps(DOCUMENT, ensure_ascii=False).encode(encoding)) == MAP


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer version"),
        ({"name": "\0"}, "“name” is missing or invalid"),
        ({"width": True}, "“width” must be a whole number from 1 to 2048"),
        ({"height": 1}, "“deposits[0].height” must be a whole number from 1 to 1"),
        ({"width": 3}, "“relief.obstacles”"),
        ({"starts": [5]}, "“starts[0]”"),
        ({"starts": DOCUMENT["starts"] * 2}, "“starts[1].number”"),
        ({"deposits": "none"}, "“deposits” is missing or invalid"),
        ({"relief": DOCUMENT["relief"] | {"heights": "AAAA"}}, "“relief.heights”"),
        (
            {"width": 2048, "height": 2048, "deposits": [Patch(0, 0, 2048, 2048, 1)._asdict()] * 5},
            "add up to more than 16777216 cells",
        ),
        (
            {"relief": DOCUMENT["relief"] | {"obstacles": DOCUMENT["relief"]["heights"]}},
            "obstacles",
        ),
    ],
)
def test_a_wrong_field_is_named(change, cause):
    with pytest.raises(FormatError) as caught:
        map_json.load(json.dumps(DOCUMENT | change).encode())
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"name": "a",\n"width": ', "invalid at line 2"),
        ('{"name": "a", "name": "b"}', "“name” appears twice"),
        ("[1, 2]", "not a map"),
        pytest.param("[" * 100_000, "not a map", id="deep"),
        pytest.param("[" + "0," * 400_000, "more than 20000 deposits", id="long"),
    ],
)
def test_json_that_holds_no_map_is_refused_with_the_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        map_json.load(text.encode())


def test_a_map_needs_no_relief_and_its_whole_numbers_may_have_a_point():
    plain = DOCUMENT | {"relief": None, "width": 2.0}
    assert map_json.load(json.dumps(plain).encode()) == replace(MAP, relief=None)


def test_the_readers_that_web_workers_use_leave_numpy_unloaded():
    code = "import sys; from extratores.formats import deposits_csv, features, map_json; "
    subprocess.run([sys.executable, "-c", code + "assert 'numpy' not in sys.modules"], check=True)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_long_table_with_accents_is_not_taken_for_utf_16(encoding, ending):
    text = "x,y,width,height,metal,observação\n" + "1,1,1,1,1,é\n" * 3000 + ending

    assert deposits_csv.read(text.encode(encoding)) == [Patch(1, 1, 1, 1, 1)] * 3000
